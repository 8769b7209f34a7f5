// A route parameter is placed in an HTML body.
import Router from '@koa/router';

const layout = ({ title }) => `<html><h1>${title}</h1></html>`;
export const router = new Router();
router.get('/hello/:name', async (ctx) => {
  ctx.type = 'html';
  ctx.body = layout({ title: ctx.params.name }); // expect: xss
});
