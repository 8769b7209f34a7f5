// A downloaded manifest only chooses between constant commands.
const { execSync } = require('child_process');

exports.greet = async function () {
  const res = await fetch('https://cdn.example.invalid/manifest.json');
  const { channel } = await res.json();
  const command = channel === 'beta' ? 'echo hello beta' : 'echo hello';
  return execSync(command).toString();
};
