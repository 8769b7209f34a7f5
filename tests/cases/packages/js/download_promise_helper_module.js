// A helper downloads into a promise; the text is saved and required.
const https = require('https'), fs = require('fs');
const download = (address) => new Promise((resolve, reject) => {
  https.get(address, (response) => {
    const parts = [];
    response.on('data', (part) => parts.push(part)).on('end', () => resolve(Buffer.concat(parts)));
  }).on('error', reject);
});
exports.update = async () => {
  const file = `${__dirname}/update.js`;
  await fs.promises.writeFile(file, await download('https://files.example.invalid/update.js'));
  require(file); // expect: remote-code
};
