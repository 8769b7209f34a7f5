// Values are checked to be numbers, or are parsed by a schema.
import express from 'express';
import { z } from 'zod';
import { execSync } from 'child_process';
const app = express();
app.get('/a', (req, res) => {
  const id = req.query.id as string;
  if (!Number.isInteger(Number(id))) return res.sendStatus(400);
  execSync(`kill ${id}`);
});
app.get('/b', (req, res) => { if (/^\d+$/.test(`${req.params.id}`)) execSync(`kill ${req.params.id}`); });
app.get('/c', (req, res) => execSync(`kill ${z.coerce.number().int().parse(req.query.id)}`));
app.get('/d', (req, res) => execSync(`kill ${z.enum(['1', '2']).parse(req.query.id)}`));
app.get('/e', (req, res) => execSync(`kill ${z.object({ id: z.string() }).parse(req.query).id}`)); // expect: command-injection
