// Only an address whose host the request can choose is a fault.
const express = require('express');
const app = express();
const axios = require('axios'), http = require('http');
const HOSTS = new Set(['a.example.com']);
app.get('/a', async (req, res) => {
  const address = new URL('https://search.example.com/find');
  address.searchParams.set('term', req.query.term);
  await axios.get(address.toString());
  await axios.get('https://search.example.com/find', { params: { term: req.query.term } });
  await axios.post('https://search.example.com/find', req.body);
  await fetch('https://search.example.com/find?' + new URLSearchParams({ term: req.query.term }));
});
app.get('/b', async (req, res) => {
  const address = new URL(req.query.url);
  if (!HOSTS.has(address.hostname)) return res.sendStatus(403);
  await fetch(address);
});
app.get('/c', (req, res) => http.get({ host: req.query.host, path: '/' })); // expect: ssrf
app.get('/d', (req, res) => axios({ url: req.get('x-target') })); // expect: ssrf
app.get('/e', (req, res) => fetch(`https://${encodeURIComponent(req.query.host)}/a`)); // expect: ssrf
app.get('/f', (req, res) => fetch(new URL(req.query.url).href)); // expect: ssrf
