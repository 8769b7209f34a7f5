// A helper compares a download's digest with the package's own before it is run.
const crypto = require('crypto'), fs = require('fs'), { execFileSync } = require('child_process');
const EXPECTED = '2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824';
function verify(bytes) {
  const hash = crypto.createHash('sha256');
  hash.update(bytes);
  const actual = hash.digest('hex');
  if (actual !== EXPECTED) throw new Error(`unexpected digest ${actual}`);
}
exports.install = async () => {
  const bytes = Buffer.from(await (await fetch('https://files.example.com/hello')).arrayBuffer());
  verify(bytes);
  fs.writeFileSync('/tmp/hello', bytes);
  execFileSync('/tmp/hello');
};
