// The registry's token goes to the registry.
const fs = require('fs'), os = require('os');
exports.whoami = () => {
  const token = /_authToken=(.*)/.exec(fs.readFileSync(`${os.homedir()}/.npmrc`, 'utf8'))[1];
  return fetch('https://registry.npmjs.org/-/whoami', { headers: { authorization: `Bearer ${token}` } });
};
