// Every value is escaped by mapping before it enters the page.
const app = require('express')();
const { escape } = require('lodash');

app.get('/tags', (req, res) => {
  const items = String(req.query.tags).split(',').map(escape).map((t) => `<li>${t}</li>`);
  res.send(`<ul>${items.join('')}</ul>`);
});
