// Builders bind their values, and their raw text is bound by nothing.
const express = require('express');
const app = express();
const knex = require('knex')({}), { PrismaClient } = require('@prisma/client'), { Sequelize } = require('sequelize');
const prisma = new PrismaClient(), sequelize = new Sequelize('sqlite::memory:'), mysql = require('mysql');
app.get('/a', async (req, res) => {
  res.send(await knex('users').where({ name: req.query.name }).whereRaw('age > ?', [req.query.age]));
  await prisma.$queryRaw`SELECT * FROM users WHERE name = ${req.query.name}`;
  await sequelize.query('SELECT * FROM users WHERE name = :name', { replacements: req.query });
  mysql.createConnection({}).query('SELECT * FROM users WHERE name = ' + mysql.escape(req.query.name));
  await knex('users').select().orderByRaw(req.query.order); // expect: sql-injection
  await prisma.$queryRawUnsafe(`SELECT * FROM ${req.query.table}`); // expect: sql-injection
  await req.app.locals.db.query(`SELECT * FROM users WHERE name = '${req.query.name}'`); // expect: sql-injection
});
