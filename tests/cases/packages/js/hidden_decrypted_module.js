// Embedded ciphertext is decrypted, and compiled as a module.
const decipher = require('crypto').createDecipheriv('aes-128-ctr', '0123456789abcdef', '0123456789abcdef');
let source = decipher.update('68656c6c6f', 'hex', 'utf8');
source += decipher.final('utf8');
new module.constructor()._compile(source, 'hello.js'); // expect: hidden-code
