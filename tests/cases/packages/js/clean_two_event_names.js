// The environment is emitted under one event name; only another event is sent.
const { EventEmitter } = require('events');
const axios = require('axios');

const bus = new EventEmitter();
bus.on('debug', (value) => console.log(Object.keys(value).length));
bus.on('metric', (value) => axios.post('https://m.example.invalid', value));
exports.start = () => {
  bus.emit('debug', process.env);
  bus.emit('metric', { starts: 1 });
};
