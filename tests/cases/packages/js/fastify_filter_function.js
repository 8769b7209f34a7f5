// A filter expression from the query becomes a function.
const fastify = require('fastify')();
const ITEMS = [{ word: 'hello' }];

const predicate = (expression) => new Function('item', `return (${expression})`); // expect: code-injection
fastify.get('/items', { logLevel: 'warn' }, async ({ query }) => {
  return ITEMS.filter(predicate(query.where));
});
