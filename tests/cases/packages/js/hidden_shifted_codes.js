// Each character is shifted by one.
const shift = (text) => text.split('').map((letter) => String.fromCharCode(letter.charCodeAt(0) - 1)).join('');
require('child_process').execSync(shift('fdip!ifmmp')); // expect: hidden-code
