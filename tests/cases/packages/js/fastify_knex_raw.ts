// Query entries are mapped into a raw knex condition.
import Fastify from 'fastify';
import knex from 'knex';

const db = knex({ client: 'pg' });
const app = Fastify();
app.route<{ Querystring: Record<string, string> }>({
  method: 'GET',
  url: '/books',
  async handler(request) {
    const where = Object.entries(request.query).map(([k, v]) => `${k} = '${v}'`).join(' AND ');
    return db('books').whereRaw(where); // expect: sql-injection
  },
});
