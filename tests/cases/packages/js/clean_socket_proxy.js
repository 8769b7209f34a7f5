// Two sockets are piped together; a fixed command runs apart from them.
const net = require('net');
const { exec } = require('child_process');

exports.forward = (port) => net.createServer((client) => {
  const upstream = net.connect(5432, '192.0.2.40');
  client.pipe(upstream).pipe(client);
  client.on('close', () => exec('echo hello'));
}).listen(port);
