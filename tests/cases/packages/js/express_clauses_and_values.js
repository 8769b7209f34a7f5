// Clauses are constants and values are bound, although both are gathered in lists.
const express = require('express');
const app = express();
const pool = new (require('pg').Pool)();
app.get('/a', async (req, res) => {
  const clauses = [], values = [];
  for (const column of ['name', 'city']) {
    if (!req.query[column]) continue;
    values.push(req.query[column]);
    clauses.push(`${column} = $${values.length}`);
  }
  const client = await pool.connect();
  await client.query({ text: `SELECT * FROM users WHERE ${clauses.join(' AND ')}`, values });
  await client.query(`UPDATE users SET ${Object.keys(req.body).join(' = 1, ')} = 1`); // expect: sql-injection
});
