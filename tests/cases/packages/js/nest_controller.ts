// A decorator says that a parameter is request data, and a pipe parses another.
import { Controller, Get, Param, ParseIntPipe, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
@Controller('users')
export class Users {
  constructor(private readonly source: DataSource) {}
  @Get()
  byName(@Query('name') name: string) {
    return this.source.query(`SELECT * FROM users WHERE name = '${name}'`); // expect: sql-injection
  }
  @Get(':id')
  byId(@Param('id', ParseIntPipe) id: number) {
    return this.source.query(`SELECT * FROM users WHERE id = ${id}`);
  }
}
