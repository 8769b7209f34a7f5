// Fastify sends text as plain text, unless the reply's type is HTML.
const server = require('fastify')();
const { execSync } = require('child_process');
server.get('/a', async (request) => `Hello ${request.query.name}`);
server.get('/b', (request, reply) => reply.type('text/html').send(`<p>${request.query.name}</p>`)); // expect: xss
server.get('/c', async (request, reply) => { // allow: xss
  reply.header('content-type', 'text/html; charset=utf-8');
  return `<p>${request.query.name}</p>`; // expect: xss
});
server.register(async (scope) => {
  scope.route({ method: 'POST', url: '/d', handler: (request) => execSync(request.body.command) }); // expect: command-injection
});
