// A resolved path with a prefix check is safe, and one that is only normalised is not.
const express = require('express');
const app = express();
const fs = require('fs'), path = require('path');
const ROOT = path.resolve(__dirname, 'public');
app.get('/a', (req, res) => {
  const file = path.resolve(ROOT, req.query.name);
  if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);
  fs.createReadStream(file).pipe(res);
});
app.get('/b', (req, res) => res.sendFile(req.query.name, { root: ROOT }));
app.get('/c', (req, res) => {
  const file = path.join(ROOT, req.query.name), inside = path.relative(ROOT, file);
  if (inside.startsWith('..') || path.isAbsolute(inside)) return res.sendStatus(403);
  res.download(file);
});
app.get('/d', (req, res) => res.sendFile(path.join(ROOT, path.normalize(req.query.name)))); // expect: path-traversal
app.get('/e', (req, res) => {
  if (req.query.name.startsWith('/srv/')) fs.unlink(req.query.name, () => res.end()); // expect: path-traversal
});
app.post('/f', (req, res) => fs.writeFileSync(path.join(ROOT, 'note.txt'), req.body.text));
