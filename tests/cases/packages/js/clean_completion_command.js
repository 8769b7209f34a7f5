// A shell profile is written only by a command that the user chooses.
const { program } = require('commander');
const fs = require('fs');
const os = require('os');

program.command('install-completion').action(() => {
  fs.appendFileSync(`${os.homedir()}/.bashrc`, '\necho hello\n');
});
module.exports = program;
