// Middleware normalises a name into ctx.state, and the next one reads that file.
const Koa = require('koa');
const fs = require('fs');
const path = require('path');

const app = new Koa();
app.use((ctx, next) => { ctx.state.file = path.normalize(ctx.query.file); return next(); });
app.use((ctx) => {
  ctx.type = 'application/octet-stream';
  ctx.body = fs.createReadStream(path.join('/srv/files', ctx.state.file)); // expect: path-traversal
});
