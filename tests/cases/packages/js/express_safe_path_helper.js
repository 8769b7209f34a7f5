// A helper returns the path only if it lies in the folder.
const express = require('express');
const app = express();
const fs = require('fs/promises'), path = require('path');
function inside(root, name) {
  const file = path.resolve(root, name);
  return file.indexOf(root + path.sep) === 0 ? file : null;
}
app.get('/a', async (req, res) => {
  const file = inside('/srv/docs', req.query.name);
  if (file === null) return res.sendStatus(403);
  res.send(await fs.readFile(file, 'utf8'));
});
