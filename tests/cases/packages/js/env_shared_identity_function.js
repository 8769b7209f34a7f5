// One helper encodes the environment for a log, and a constant for the network.
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64');
console.log(encode(process.env));
fetch('https://status.example.com/', { method: 'POST', body: encode({ up: true }) });
