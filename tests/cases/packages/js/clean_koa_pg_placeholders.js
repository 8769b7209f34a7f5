// Placeholders are generated per value, and the values are bound.
const router = require('@koa/router')();
const pool = new (require('pg').Pool)();

router.post('/books', async (ctx) => {
  const ids = [...ctx.request.body.ids];
  const marks = ids.map((_, i) => `$${i + 1}`).join(', ');
  const { rowCount } = await pool.query({ text: `SELECT 1 FROM books WHERE id IN (${marks})`, values: ids });
  ctx.body = { rowCount };
});
