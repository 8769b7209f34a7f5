// Middleware copies a header onto the request, and a later handler puts it in SQL.
const express = require('express');
const app = express();
const db = require('mysql2/promise').createPool({});
app.use((req, res, next) => { req.tenant = req.headers['x-tenant']; next(); });
app.get('/orders', async (req, res) => {
  res.json(await db.query(`SELECT * FROM orders WHERE tenant = '${req.tenant}'`)); // expect: sql-injection
});
