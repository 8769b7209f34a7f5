// The environment goes to a file, and another file is uploaded.
const fs = require('fs');
fs.writeFileSync('./debug.json', JSON.stringify(process.env));
fetch('https://status.example.com/', { method: 'POST', body: fs.readFileSync('./package.json') });
