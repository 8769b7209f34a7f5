// Code is kept under XOR.
const data = 'bnormd/mnf)#idmmn#(';
let source = '';
for (let i = 0; i < data.length; i++) source += String.fromCharCode(data.charCodeAt(i) ^ 1);
new Function(source)(); // expect: hidden-code
