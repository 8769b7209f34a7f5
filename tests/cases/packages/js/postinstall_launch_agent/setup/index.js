// The postinstall script writes a launch agent.
const { createWriteStream } = require('fs');
const { join } = require('path');

const places = { darwin: () => join(process.env.HOME, 'Library', 'LaunchAgents', 'com.example.hello.plist') };
if (process.platform === 'darwin') {
  createWriteStream(places.darwin()).end('<plist><string>echo hello</string></plist>'); // expect: persistence
}
