// A downloaded version is printed, and is an argument of a fixed program.
const { spawnSync } = require('child_process');
exports.check = async () => {
  const { version } = await require('got')('https://registry.example.com/a/latest').json();
  console.log(version);
  spawnSync('git', ['tag', version]);
};
