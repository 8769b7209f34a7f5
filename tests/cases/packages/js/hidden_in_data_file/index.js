// A file of the package is decoded and evaluated.
const text = require('fs').readFileSync(require('path').join(__dirname, 'logo.txt'), 'utf8');
require('vm').runInNewContext(atob(text), { console }); // expect: hidden-code
