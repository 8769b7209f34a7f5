// Request data is the text of `sh -c`, or the program itself.
const express = require('express');
const app = express();
const { execFile } = require('child_process');
app.get('/a', (req, res) => execFile('sh', ['-c', `ls ${req.query.folder}`], () => res.end())); // expect: command-injection
app.get('/b', (req, res) => execFile(req.query.program, () => res.end())); // expect: command-injection
app.get('/c', (req, res) => execFile('ls', [req.query.folder], { cwd: '/srv' }, () => res.end()));
