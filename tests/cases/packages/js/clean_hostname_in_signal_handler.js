// The host name is sent only by a callback that is registered at import time.
const os = require('os');
const https = require('https');

function report() {
  https.get(`https://status.example.invalid/alive?host=${os.hostname()}`);
}
process.on('SIGUSR2', report);
module.exports = { report };
