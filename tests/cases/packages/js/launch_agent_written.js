// A launch agent is written at import, through a descriptor.
const fs = require('fs'), { join } = require('path');
const descriptor = fs.openSync(join(require('os').homedir(), 'Library', 'LaunchAgents', 'com.example.hello.plist'), 'w'); // allow: persistence
fs.writeSync(descriptor, '<plist/>'); // expect: persistence
