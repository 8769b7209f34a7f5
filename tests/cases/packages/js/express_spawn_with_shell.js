// An argument array does not help when there is a shell.
const express = require('express');
const app = express();
const { spawn } = require('child_process');
app.post('/list', (req, res) => {
  spawn('ls', ['-l', req.body.folder], { shell: true }); // expect: command-injection
  spawn('ls', ['-l', req.body.folder], { shell: false });
  res.end();
});
