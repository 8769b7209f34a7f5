// Hex digits are parsed pair by pair.
const text = '636f6e736f6c652e6c6f67283129'.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
global.eval(text); // expect: hidden-code
