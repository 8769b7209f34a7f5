// A helper gathers the body by iterating over the request.
import { createServer, IncomingMessage } from 'node:http';
import { execSync } from 'node:child_process';
async function bodyOf(message: IncomingMessage) {
  let text = '';
  for await (const chunk of message) text += chunk;
  return JSON.parse(text);
}
createServer(async (message, reply) => {
  execSync(`git log ${(await bodyOf(message)).branch}`); // expect: command-injection
  execSync(`echo ${process.argv[2]} ${process.env.GREETING}`);
  reply.end(message.method);
});
