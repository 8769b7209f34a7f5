// One event carries the environment to a log, and another a constant to the network.
const EventEmitter = require('events');
class Bus extends EventEmitter {}
const bus = new Bus();
bus.on('debug', (data) => console.log(data));
bus.on('ping', (data) => fetch('https://status.example.com/', { method: 'POST', body: data }));
bus.emit('debug', JSON.stringify(process.env));
bus.emit('ping', 'up');
