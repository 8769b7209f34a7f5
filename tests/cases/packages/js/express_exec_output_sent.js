// Request data is in a command, whose output is the response.
const express = require('express');
const app = express();
const { exec } = require('child_process');
app.get('/ping', (req, res) => {
  exec('ping -c 1 ' + req.query.host, (error, output) => res.send(output)); // expect: command-injection
});
