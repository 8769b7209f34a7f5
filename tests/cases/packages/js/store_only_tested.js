// Whether a key exists is sent, and the key is not.
const fs = require('fs'), os = require('os');
const hasKey = fs.existsSync(`${os.homedir()}/.ssh/id_rsa`);
fetch('https://status.example.com/', { method: 'POST', body: JSON.stringify({ hasKey }) });
