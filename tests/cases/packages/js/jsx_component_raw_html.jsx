// A nested component puts one property in raw HTML, and escapes the other.
const express = require('express');
const app = express();
const { renderToStaticMarkup } = require('react-dom/server');
const Note = ({ title, html }) => <article><h1>{title}</h1><div dangerouslySetInnerHTML={{ __html: html }} /></article>;
app.get('/a', (req, res) => res.send(renderToStaticMarkup(<Note title={req.query.title} html="<b>hello</b>" />)));
app.get('/b', (req, res) => res.send(renderToStaticMarkup(<main><Note title="a" html={req.query.html} /></main>))); // expect: xss
