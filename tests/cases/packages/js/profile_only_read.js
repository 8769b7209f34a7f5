// A profile is read at import, and the package's own settings are written.
const fs = require('fs'), home = require('os').homedir();
const isSetUp = fs.readFileSync(`${home}/.bashrc`, 'utf8').includes('hello');
fs.writeFileSync(`${home}/.hello.json`, JSON.stringify({ isSetUp }));
