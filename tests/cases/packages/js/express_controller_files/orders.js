module.exports = class Orders {
  constructor(pool) { this.pool = pool; }
  async list(a, b) {
    const [rows] = await this.pool.query("SELECT * FROM orders WHERE owner = '" + a.params.owner + "'"); // expect: sql-injection
    b.json(rows);
  }
};
