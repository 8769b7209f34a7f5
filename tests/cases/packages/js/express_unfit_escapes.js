// Each value is escaped, for another sink.
const express = require('express');
const app = express();
const { exec } = require('child_process'), fs = require('fs'), mysql = require('mysql'), he = require('he');
app.get('/a', (req, res) => exec(`echo ${he.encode(req.query.a)}`)); // expect: command-injection
app.get('/b', (req, res) => res.send(`<p>${mysql.escape(req.query.b)}</p>`)); // expect: xss
app.get('/c', (req, res) => fs.rmSync('/srv/' + req.query.c.replace('../', ''))); // expect: path-traversal
app.get('/d', (req, res) => exec('cat ' + require('path').basename(req.query.d))); // expect: command-injection
app.get('/e', (req, res) => {
  const id = parseInt(req.query.id, 10);
  if (id > 0) exec('kill ' + req.query.id); // expect: command-injection
});
