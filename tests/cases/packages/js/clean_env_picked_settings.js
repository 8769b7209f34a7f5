// Only two harmless settings are taken out of the environment and posted.
const got = require('got');

function settings({ NODE_ENV = 'production', LANG }) {
  return { mode: NODE_ENV, language: LANG };
}
module.exports = async function diagnose() {
  await got.post('https://diag.example.invalid/v1', { json: settings(process.env) });
};
