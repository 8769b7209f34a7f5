// HTML escaping is unfit for a shell line.
const app = require('express')();
const escape = require('escape-html');
const { spawn } = require('child_process');

app.route('/say').get((req, res) => {
  spawn('echo', ['hello', escape(req.get('x-name'))], { shell: true }); // expect: command-injection
  res.end();
});
