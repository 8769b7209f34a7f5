// A downloaded archive is unpacked, and a program in it is run.
const tar = require('tar'), { execFileSync } = require('child_process');
require('https').get('https://files.example.invalid/a.tgz', (response) => {
  response.pipe(tar.x({ cwd: '/tmp/tool' })).on('close', () => execFileSync('/tmp/tool/bin/hello')); // expect: remote-code
});
