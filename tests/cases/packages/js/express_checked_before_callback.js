// A path is checked before the callback that uses it is made; a second handler makes its callback first.
const express = require('express');
const fs = require('fs');
const path = require('path');

const app = express();
const ROOT = '/srv/docs/';

app.get('/checked', (req, res) => {
  const file = path.resolve(ROOT, req.query.name);
  if (!file.startsWith(ROOT)) return res.sendStatus(403);
  setImmediate(() => fs.unlink(file, () => res.sendStatus(204)));
});

app.get('/early', (req, res) => {
  const file = path.resolve(ROOT, req.query.name);
  setImmediate(() => fs.unlink(file, () => {})); // expect: path-traversal
  if (!file.startsWith(ROOT)) return res.sendStatus(403);
  res.sendStatus(204);
});
