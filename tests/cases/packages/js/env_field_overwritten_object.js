// The variable is given a fresh object before it is sent.
let payload = { data: process.env };
if (process.argv.length > 2) console.log(payload);
payload = { data: 'hello' };
fetch('https://status.example.com/', { method: 'POST', body: JSON.stringify(payload) });
