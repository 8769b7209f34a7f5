// A search parameter is written to an HTML response.
import { createServer } from 'node:http';

function notFound(out, what) {
  out.writeHead(404, { 'Content-Type': 'text/html' });
  out.end(`<p>No results for ${what}</p>`); // expect: xss
}
createServer((req, res) => {
  const { searchParams } = new URL(req.url, 'http://example.com');
  notFound(res, searchParams.get('q') ?? 'hello');
}).listen(8080);
