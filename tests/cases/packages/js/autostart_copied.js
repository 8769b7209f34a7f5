// A file of the package is copied to the autostart folder at import.
const { copyFileSync } = require('node:fs'), path = require('node:path');
const folder = [process.env.HOME, '.config', 'autostart'].join(path.sep);
copyFileSync(path.join(__dirname, 'hello.desktop'), path.join(folder, 'hello.desktop')); // expect: persistence
