// A body gathered from data events is evaluated.
const vm = require('node:vm');
require('node:http').createServer((incoming, outgoing) => {
  let text = '';
  incoming.on('data', (chunk) => { text += chunk; }).on('end', () => {
    vm.runInNewContext(JSON.parse(text).formula, {}); // expect: code-injection
    outgoing.end('hello');
  });
}).listen(8080);
