// Only parsed numbers and a chosen operator are evaluated.
const Koa = require('koa');

new Koa().use((ctx) => {
  const a = Number.parseFloat(ctx.query.a), b = +ctx.query.b;
  const op = ctx.query.op === 'times' ? '*' : '+';
  ctx.body = { result: eval(`(${a}) ${op} (${b})`) };
});
