// The host's name is sent by listeners that are only registered.
const { hostname } = require('os');
const report = () => fetch('https://status.example.com/', { method: 'POST', body: hostname() });
process.on('message', report);
process.on('exit', report);
const bus = new (require('events'))();
bus.on('ready', report);
module.exports = bus;
