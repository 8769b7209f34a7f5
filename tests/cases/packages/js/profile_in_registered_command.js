// A profile is written by a command that is only registered.
const fs = require('fs'), { program } = require('commander');
program.command('completion').action(() => fs.appendFileSync(`${process.env.HOME}/.zshrc`, '# hello\n'));
