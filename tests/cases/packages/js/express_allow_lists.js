// Each handler checks its value against constants, in another way.
const express = require('express');
const app = express();
const { execSync } = require('child_process');
const assert = require('assert');
const NAMES = ['uptime', 'date'], SET = new Set(NAMES), TABLE = { uptime: true };
const isPlain = (word) => typeof word === 'string' && /^[a-z]+$/.test(word);
app.get('/a', (req, res) => { if (NAMES.includes(req.query.name)) execSync(req.query.name); });
app.get('/b', (req, res) => {
  const { name } = req.query;
  if (!name || !SET.has(name)) return res.sendStatus(400);
  setImmediate(() => execSync(name));
});
app.get('/c', (req, res) => execSync(NAMES.indexOf(req.query.name) >= 0 ? req.query.name : 'date'));
app.get('/d', (req, res) => { if (Object.hasOwn(TABLE, req.query.name)) execSync(req.query.name); });
app.get('/e', (req, res) => { if (TABLE[req.query.name]) execSync(req.query.name); });
app.get('/f', (req, res) => { if (isPlain(req.query.name)) execSync(`echo ${req.query.name}`); });
app.get('/g', (req, res) => {
  let name = req.query.name;
  if (name !== 'uptime' && name !== 'date') name = 'date';
  execSync(name);
});
app.get('/h', (req, res) => {
  switch (req.params.name) {
  case 'uptime':
  case 'date': execSync(req.params.name);
  }
});
app.get('/i', (req, res) => execSync(NAMES.find((name) => name === req.query.name) ?? 'date'));
app.get('/j', (req, res) => execSync(`echo ${req.query.name.replace(/[^a-z0-9]/gi, '')}`));
app.get('/k', (req, res) => { if (req.query.name.match(/^\w+$/) !== null) execSync(`echo ${req.query.name}`); });
app.get('/l', (req, res) => { assert(SET.has(req.query.name)); execSync(req.query.name); });
app.get('/o', (req, res) => { if (NAMES.some((name) => name === req.query.name)) execSync(req.query.name); });
app.get('/m', (req, res) => { if (TABLE.hasOwnProperty(req.query.name)) execSync(req.query.name); });
app.get('/n', (req, res) => { if (Object.prototype.hasOwnProperty.call(TABLE, req.query.name)) execSync(req.query.name); });
