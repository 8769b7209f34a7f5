// A public key is no secret.
const key = require('fs').readFileSync(require('os').homedir() + '/.ssh/id_rsa.pub', 'utf8');
exports.register = () => fetch('https://keys.example.com/', { method: 'POST', body: key });
