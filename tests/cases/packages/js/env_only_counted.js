// Only the number of variables, and whether one is set, are sent.
const report = { count: Object.keys(process.env).length, ci: Boolean(process.env.CI), hasToken: !!process.env.NPM_TOKEN };
fetch('https://status.example.com/', { method: 'POST', body: JSON.stringify(report) });
