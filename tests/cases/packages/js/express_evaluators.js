// Request data reaches several evaluators, and is only an argument of another.
const express = require('express');
const app = express();
const vm = require('vm');
app.post('/a', (req, res) => res.json(new Function('x', `return ${req.body.formula}`)(1))); // expect: code-injection
app.post('/b', (req, res) => res.json(new Function('x', 'return x + 1')(req.body.value)));
app.post('/c', (req, res) => res.json(vm.runInNewContext('x + 1', { x: req.body.value })));
app.post('/d', (req, res) => res.send(String(eval(req.body.sum)))); // expect: code-injection
app.post('/e', (req, res) => res.json(JSON.parse(req.body.text)));
