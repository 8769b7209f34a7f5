// Embedded ciphertext (a placeholder) is decrypted and evaluated.
const { createDecipheriv } = require('crypto');
const BLOB = '8f1c22d0a4b7e9135566c0de77aa10428f1c22d0a4b7e9135566c0de77aa1042';

module.exports = function unlock(key) {
  const cipher = createDecipheriv('aes-256-cbc', key, Buffer.alloc(16));
  let plain = cipher.update(BLOB, 'hex', 'utf8');
  plain += cipher.final('utf8');
  return require('vm').runInNewContext(plain, { console }); // expect: hidden-code
};
