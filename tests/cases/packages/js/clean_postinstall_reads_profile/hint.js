// The install script reads a profile and prints advice; it writes only its own marker.
const fs = require('fs');
const path = require('path');

const profile = path.join(require('os').homedir(), '.zshrc');
if (!fs.existsSync(profile) || !fs.readFileSync(profile, 'utf8').includes('hello')) {
  console.log('Run: echo "echo hello" >> ~/.zshrc');
}
fs.writeFileSync(path.join(__dirname, '.hinted'), profile);
