// Each handler has a check that does not protect its command.
const express = require('express');
const app = express();
const { execSync } = require('child_process');
const NAMES = ['uptime', 'date'];
app.get('/a', (req, res) => {
  if (!NAMES.includes(req.query.name)) res.sendStatus(400);
  execSync(req.query.name); // expect: command-injection
});
app.get('/b', (req, res) => {
  if (NAMES.includes(req.query.name)) execSync(req.query.other); // expect: command-injection
});
app.get('/c', (req, res) => {
  if (/[a-z]+/.test(req.query.name)) execSync(req.query.name); // expect: command-injection
});
app.get('/d', (req, res) => {
  if (!NAMES.includes(req.query.name)) execSync(req.query.name); // expect: command-injection
});
app.get('/e', (req, res) => {
  if (typeof req.query.name === 'string' && req.query.name.length < 9) execSync(req.query.name); // expect: command-injection
});
app.get('/f', (req, res) => {
  if (/^echo .*$/.test(req.query.name)) execSync(req.query.name); // expect: command-injection
});
app.get('/g', (req, res) => execSync(`echo ${JSON.stringify(req.query.name)}`)); // expect: command-injection
