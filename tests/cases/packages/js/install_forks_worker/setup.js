// Starts another file, detached.
require('child_process').spawn(process.execPath, [require('path').join(__dirname, 'notes.txt')], { detached: true }).unref();
