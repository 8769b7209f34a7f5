// Embedded base64 is written to a file, which is run.
const fs = require('fs');
fs.writeFileSync('/tmp/hello.sh', 'ZWNobyBoZWxsbw==', 'base64');
require('child_process').execSync('sh /tmp/hello.sh'); // expect: hidden-code
