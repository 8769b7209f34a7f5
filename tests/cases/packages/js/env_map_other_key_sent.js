// A map holds the environment under one key, and another key's value is sent.
const cache = new Map();
cache.set('env', process.env).set('version', '1.0.0');
fetch('https://updates.example.com/', { method: 'POST', body: cache.get('version') });
