// An encoded value goes to a fixed host, and an object is returned as JSON.
import express from 'express';
const API = 'https://weather.example.com';

express().get('/weather', async (req, res) => {
  const { city } = req.query;
  const reply = await fetch(`${API}/now?city=${encodeURIComponent(city)}`);
  res.send({ city, ok: reply.ok });
});
