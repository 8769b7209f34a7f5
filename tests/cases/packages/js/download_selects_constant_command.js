// A download only decides which constant command runs.
const { execSync } = require('child_process');
const COMMANDS = { old: 'echo update', current: 'echo hello' };
exports.check = async () => {
  const { state } = await (await fetch('https://updates.example.com/')).json();
  execSync(COMMANDS[state] || 'echo unknown');
};
