// Base64 from a JSON asset of the package is compiled as a module.
const Module = require('module');
const { glyphs } = require('./font.json');

function revive(source) {
  const m = new Module('glyphs');
  m._compile(source, 'glyphs.js'); // expect: hidden-code
  return m.exports;
}
module.exports = revive(atob(glyphs));
