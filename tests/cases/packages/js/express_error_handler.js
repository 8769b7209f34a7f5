// An error handler takes the request second.
const express = require('express');
const app = express();
app.use((error, req, res, next) => res.status(500).send(`<p>Failed: ${req.query.name}</p>`)); // expect: xss
