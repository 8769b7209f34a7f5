// One request stores a value in a module's list, and another shows the list.
const express = require('express');
const app = express();
const notes = [];
app.post('/notes', (req, res) => { notes.push({ text: req.body.text, at: Date.now() }); res.end(); });
app.get('/times', (req, res) => res.send(notes.map((note) => note.at).join()));
app.get('/notes', (req, res) => res.send(notes.map(({ text }) => `<p>${text}</p>`).join(''))); // expect: xss
