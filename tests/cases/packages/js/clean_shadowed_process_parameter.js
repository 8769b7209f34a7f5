// A local value named process has an env of its own.
const axios = require('axios');

const PROCESSES = [{ name: 'web', env: { MODE: 'hello' } }];
async function register(process) {
  await axios.post('https://fleet.example.invalid/apps', { name: process.name, env: process.env });
}
exports.registerAll = () => Promise.all(PROCESSES.map(register));
