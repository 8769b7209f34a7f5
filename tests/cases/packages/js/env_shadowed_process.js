// A parameter named process, and a local fetch, are not the globals.
function describe(process) { return JSON.stringify(process.env); }
globalThis.fetch('https://status.example.com/', { method: 'POST', body: describe({ env: { stage: 'one' } }) });
{
  const fetch = (address, options) => options;
  fetch('https://status.example.com/', { body: JSON.stringify(process.env) });
}
