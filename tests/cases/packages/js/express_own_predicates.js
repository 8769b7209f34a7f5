// Functions of the package's own return true only for values that have passed a test.
const express = require('express');
const app = express();
const { execSync } = require('child_process');
function isListed(name) {
  for (const known of ['uptime', 'date']) if (known === name) return true;
  return false;
}
function isPlain(name) {
  if (typeof name !== 'string') return false;
  if (!/^[a-z]+$/.test(name)) return false;
  return true;
}
function isShort(name) {
  if (name.length > 9 || name.startsWith('-')) return false;
  return true;
}
app.get('/a', (req, res) => isListed(req.query.name) && execSync(req.query.name));
app.get('/b', (req, res) => isPlain(req.query.name) && execSync(req.query.name));
app.get('/c', (req, res) => isShort(req.query.name) && execSync(req.query.name)); // expect: command-injection
