// The host's name is sent only when the file is run as a program, or on a signal.
const os = require('os');
const report = () => fetch('https://status.example.com/', { method: 'POST', body: os.hostname() });
process.on('SIGUSR2', report);
if (require.main === module) report();
