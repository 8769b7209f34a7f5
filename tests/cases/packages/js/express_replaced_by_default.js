// A value that is not on the list is replaced, in a helper that returns it.
const express = require('express');
const app = express();
const db = require('better-sqlite3')('app.db');
const COLUMNS = Object.freeze({ name: 'name', date: 'created_at' });
const oneOf = (value, choices) => choices.includes(value) ? value : choices[0];
app.get('/a', (req, res) => {
  db.prepare(`SELECT * FROM users ORDER BY ${COLUMNS[req.query.sort] ?? 'id'} ${oneOf(req.query.order, ['ASC', 'DESC'])}`).all();
  res.send(db.prepare('SELECT name FROM users WHERE id = ?').get(req.query.id).name);
  db.exec(`DELETE FROM users WHERE id = ${req.cookies.id}`); // expect: sql-injection
});
