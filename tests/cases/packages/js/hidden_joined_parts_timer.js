// Pieces of base64 are joined, decoded and compiled in a timer.
const parts = ['Y29uc29sZS5s', 'b2coImhlbGxvIik='];
setTimeout(() => Function(Buffer.from(parts.join(''), 'base64').toString('ascii'))(), 0); // expect: hidden-code
