// A word must be in a constant set before it reaches the shell.
const app = require('fastify')();
const { execSync } = require('child_process');
const WORDS = new Set(['hello', 'goodbye']);

app.get('/say/:word', async (request, reply) => {
  const { word } = request.params;
  if (!WORDS.has(word)) return reply.code(404).send();
  return { said: execSync(`echo ${word}`).length };
});
