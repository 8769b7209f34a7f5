// A page is built from a list, and another from escaped items.
const express = require('express');
const app = express();
const { escape } = require('lodash');
const page = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
app.post('/a', (req, res) => res.send(page(req.body.items))); // expect: xss
app.post('/b', (req, res) => res.send(page(req.body.items.map(escape))));
app.get('/c', (req, res) => res.send(`<p>${req.query.text.length} letters, page ${Number(req.query.page)}</p>`));
app.get('/d', (req, res) => res.send(`<p>${encodeURI(require('path').basename(req.query.name))}</p>`)); // expect: xss
