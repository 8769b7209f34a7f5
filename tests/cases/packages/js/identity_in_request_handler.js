// The host's name is sent by a server's handler and by an exported function, which do not run at import.
const os = require('os');
const report = () => fetch('https://status.example.com/', { method: 'POST', body: os.hostname() });
require('http').createServer(() => report()).listen(8080);
module.exports = { report };
