// Koa's context gives request data, and takes the page.
import Koa from 'koa';
import Router from '@koa/router';
import { readFile } from 'fs/promises';
const router = new Router();
router.get('/a', (ctx) => { ctx.body = `<p>${ctx.query.name}</p>`; }); // expect: xss
router.get('/b', (ctx) => { ctx.body = { name: ctx.query.name }; });
router.post('/c', async ({ request }) => eval(request.body.sum)); // expect: code-injection
router.get('/d/:name', async (ctx) => {
  if (!/^\w+$/.test(ctx.params.name)) ctx.throw(400);
  ctx.body = await readFile(`docs/${ctx.params.name}`);
});
new Koa().use(router.routes()).use(async (ctx) => readFile('.' + ctx.path)); // expect: path-traversal
