// Settings are read from a copy of the environment, and only the region is sent.
const settings = Object.assign({}, { REGION: 'north' }, process.env);
fetch(`https://status.example.com/?region=${settings.REGION}`);
