// Middleware leaves a value in the response's locals.
const express = require('express');
const app = express();
const remember = (req, res, next) => { res.locals.name = req.query.name; next(); };
app.get('/a', remember, (req, res) => res.send(`<p>${res.locals.name}</p>`)); // expect: xss
