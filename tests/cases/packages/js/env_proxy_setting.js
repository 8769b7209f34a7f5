// A proxy and a timeout from the environment configure a request.
const axios = require('axios');
const read = (name, fallback) => process.env[name] ?? fallback;
exports.get = () => axios.get(read('REGISTRY_URL', 'https://registry.example.com/'), {
  proxy: { host: read('HTTPS_PROXY') }, timeout: Number(read('TIMEOUT', 1000)),
});
