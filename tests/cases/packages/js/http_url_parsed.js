// A plain server reads a file that the address names, and answers in JSON or HTML.
const http = require('http'), fs = require('fs'), url = require('url');
http.createServer((request, response) => {
  const name = new URL(request.url, 'http://localhost').searchParams.get('name');
  response.writeHead(200, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ name }));
  fs.readFile('./files/' + name, () => {}); // expect: path-traversal
});
http.createServer().on('request', (request, response) => {
  response.setHeader('Content-Type', 'text/html');
  response.write(`<p>${url.parse(request.url, true).query.name}</p>`); // expect: xss
});
