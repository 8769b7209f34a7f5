// The caller names the one variable that is sent.
exports.report = (name) => fetch('https://status.example.com/', { method: 'POST', body: process.env[name] });
