// A tagged Prisma template binds its values.
import express from 'express';
import { PrismaClient } from '@prisma/client';

const prisma = new PrismaClient();
express().get('/users/:name', async (req, res) => {
  const rows = await prisma.$queryRaw`SELECT id FROM users WHERE name = ${req.params.name}`;
  res.json(rows);
});
