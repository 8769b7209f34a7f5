// A helper throws unless the value is on the list.
const express = require('express');
const app = express();
const { execSync } = require('child_process');
function checked(name) {
  if (!['uptime', 'date'].includes(name)) throw new Error('unknown');
  return name;
}
function assertPlain(name) {
  if (!/^[a-z]+$/.test(name)) throw new Error('not plain');
}
app.get('/a', (req, res) => execSync(checked(req.query.name)));
app.get('/b', (req, res) => {
  const name = req.query.name;
  assertPlain(name);
  execSync(`echo ${name}`);
});
