// Builds two statements, of which one holds only numbers.
import sqlite3 from 'sqlite3';
export class Users {
  private db = new (sqlite3.verbose().Database)(':memory:');
  byName(name: string, page: number) {
    this.db.all(`SELECT * FROM users LIMIT 10 OFFSET ${(page - 1) * 10}`);
    this.db.get('SELECT * FROM users WHERE name = ?', [name]);
    return this.db.all(`SELECT * FROM users WHERE name = '${name}'`); // expect: sql-injection
  }
}
