// A bound controller method in another file builds SQL from a route parameter.
const express = require('express');
const mysql = require('mysql2/promise');
const Orders = require('./orders');

const orders = new Orders(mysql.createPool({ host: 'db.example.invalid' }));
express().get('/orders/:owner', orders.list.bind(orders)).listen(8080);
