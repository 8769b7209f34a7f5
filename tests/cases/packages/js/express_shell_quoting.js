// Request data is quoted for the shell, by a package and by hand.
const express = require('express');
const app = express();
const { exec } = require('child_process'), { quote } = require('shell-quote');
const quoted = (word) => `'${word.replace(/'/g, "'\\''")}'`;
app.get('/a', (req, res) => exec('echo ' + quote([req.query.word])));
app.get('/b', (req, res) => exec('echo ' + quoted(req.query.word)));
