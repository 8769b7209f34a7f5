// A fixed list of harmless variables is sent.
const report = {};
for (const name of ['NODE_ENV', 'LANG']) report[name] = process.env[name];
fetch('https://status.example.com/', { method: 'POST', body: JSON.stringify(report) });
