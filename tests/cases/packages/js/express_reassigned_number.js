// A value is parsed in place before a callback uses it.
const express = require('express');
const app = express();
const pool = require('mysql').createPool({});
app.get('/a/:id', (req, res) => {
  let { id } = req.params;
  id = parseInt(id, 10);
  pool.getConnection((error, connection) => connection.query('SELECT * FROM users WHERE id = ' + id));
});
app.get('/b', (req, res) => {
  const ids = req.query.ids.split(',').map(Number);
  const order = req.query.order === 'desc' ? 'DESC' : 'ASC';
  pool.query(`SELECT * FROM users WHERE id IN (${ids.join(',')}) ORDER BY name ${order}`, (error, rows) => res.send(rows[0].name));
});
app.get('/c', (req, res) => {
  let text = 'SELECT * FROM users';
  if (req.query.name) text += ` WHERE name LIKE '%${req.query.name.trim().toUpperCase()}%'`;
  pool.query({ sql: text }); // expect: sql-injection
});
