// A helper resolves the path and throws unless it stays under the root.
const http = require('http'), fs = require('fs'), path = require('path');
const ROOT = path.resolve('public');

function confined(name) {
  const full = path.resolve(ROOT, '.' + name);
  if (!full.startsWith(ROOT + path.sep)) throw new Error('outside');
  return full;
}
http.createServer((req, res) => {
  try { fs.createReadStream(confined(req.url)).pipe(res); } catch { res.end('hello'); }
});
