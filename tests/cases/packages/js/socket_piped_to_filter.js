// A socket is piped through a program that is no shell.
const { spawn } = require('child_process');
exports.server = require('net').createServer((peer) => {
  const child = spawn('gzip', ['-c']);
  peer.pipe(child.stdin);
  child.stdout.pipe(peer);
});
