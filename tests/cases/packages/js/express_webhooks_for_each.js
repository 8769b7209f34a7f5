// Each address in the body is called later.
const express = require('express');
const app = express().use(express.json());

app.post('/notify', (req, res) => {
  const { hooks = [] } = req.body ?? {};
  hooks.filter(Boolean).forEach(({ url }) => setImmediate(() => fetch(url, { method: 'POST' }))); // expect: ssrf
  res.sendStatus(202);
});
