// Request data is safe in JSON, in plain text, and when it is escaped.
const express = require('express');
const app = express();
const handlebars = require('handlebars'), ejs = require('ejs');
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const byTable = (text) => String(text).replace(/[&<>"]/g, (letter) => ENTITIES[letter]);
const byChain = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
app.get('/a', (req, res) => res.send({ name: req.query.name }));
app.get('/b', (req, res) => res.type('text/plain').send(req.query.name));
app.get('/c', (req, res) => res.send(`<p>${byTable(req.query.name)} ${byChain(req.query.name)}</p>`));
app.get('/d', (req, res) => res.render('page', { name: req.query.name }));
app.get('/e', (req, res) => res.send(handlebars.compile('<p>{{name}}</p>')({ name: req.query.name })));
app.get('/f', (req, res) => res.send(ejs.render('<p><%- name %></p>', req.query))); // expect: xss
app.get('/g', (req, res) => res.status(404).send(`No ${req.originalUrl}`)); // expect: xss
app.get('/h', (req, res) => res.send(ejs.render(req.query.template))); // expect: code-injection
app.get('/i', (req, res) => res.send(req.query.name.replace('<script>', ''))); // expect: xss
