# JavaScript's database drivers. What a query gives back is stored data, and not derived from its arguments.
# See docs/libraries.md.
language: javascript
aliases:
  pg.default: pg
  pg.Client: pg.Pool
  pg.PoolClient: pg.Pool
  mysql2: mysql
  mariadb: mysql
  mysql.promise: mysql
  mysql.default: mysql
  mysql.Pool: mysql.Connection
  mysql.PoolConnection: mysql.Connection
  sqlite.Database: sqlite3.Database
  better-sqlite3.Database: better-sqlite3
  better-sqlite3.default: better-sqlite3
  sqlite.DatabaseSync: better-sqlite3
  sequelize.Sequelize: sequelize
  knex.knex: knex
  knex.default: knex
  knex.Knex: knex
  typeorm.EntityManager: typeorm.DataSource
  typeorm.Repository: typeorm.DataSource
  mongodb.MongoClient: builtin.Documents
  mongodb.Db: builtin.Documents
  mongodb.Collection: builtin.Documents
rows:
  # A handle that came from elsewhere is known by the text that it is given.
  - {call: &guessed [.query, .execute, .prepare, .raw, .all, .run], sink: {sql: 0},
     if: &statement '0=*([[:space:](])@(SELECT|select|INSERT|insert|UPDATE|update|DELETE|delete|WITH|DROP|CREATE)[[:space:]]*'}
  - {call: [.execute, .prepare, .raw, .all, .run], unless: *statement, flow: {all: result, $nothing: args(0)}}

  - {call: pg.Pool.query, sink: {sql: [0, 0.text]}, flow: {$nothing: 1(0)|2(0)}}
  - {call: pg.Pool.connect, copy: {self: result|0(1)}}
  - {call: pg-promise, type: {result: pg-promise.Factory}}
  - {call: pg-promise.Factory, type: {result: pg-promise.Database}}
  - {call: [query, any, one, many, none, oneOrNone, manyOrNone, result], in: pg-promise.Database,
     sink: {sql: [0, 0.text]}}
  - {call: postgres, type: {result: postgres.Sql}}
  - {call: postgres.Sql}
  - {call: postgres.Sql.unsafe, sink: {sql: 0}}

  - {call: [createConnection, createPool], in: mysql, type: {result: mysql.Connection}}
  - {call: [getConnection, promise], in: mysql.Connection, copy: {self: result|0(1)}}
  - {call: [query, execute, prepare], in: mysql.Connection, sink: {sql: [0, 0.sql]}, flow: {$nothing: 1(0)|2(0)}}
  - {call: [mysql.format, mysql.Connection.format, sqlstring.format, pg-format], flow: {0: result}}
  - {call: [escape, escapeId], in: [mysql, mysql.Connection, sqlstring, sequelize], sanitizer: sql}
  - {call: [escapeLiteral, escapeIdentifier], in: [pg, pg.Pool], sanitizer: sql}
  - {call: [pg-format.literal, pg-format.ident, sql-template-strings, sql-template-tag], sanitizer: sql}

  - {call: sqlite3.verbose, copy: {self: result}}
  - {call: sqlite.open, type: {result: sqlite3.Database}}
  - {call: [run, get, all, each, exec, prepare], in: [sqlite3.Database, better-sqlite3], sink: {sql: 0},
     type: {result: builtin.Stored}, flow: {$nothing: 1..(0)}}
  - {call: builtin.Stored.*, copy: {self: result}, flow: {$nothing: args(0)}}

  - {call: [mssql.connect, mssql.ConnectionPool, mssql.Request], type: {result: mssql.Request}}
  - {call: [request, input, connect], in: mssql.Request, copy: {self: result}}
  - {call: [mssql.query, mssql.Request.query, mssql.Request.batch], sink: {sql: 0}}
  - {call: oracledb.getConnection, type: {result: mysql.Connection}}

  # Query builders bind their values, apart from raw text.
  - {call: [knex, knex.Builder], type: {result: knex.Builder}}
  - {call: '*', in: [knex, knex.Builder], type: {result: knex.Builder}, copy: {self: args(0)}}
  - {call: [raw, whereRaw, orWhereRaw, andWhereRaw, havingRaw, orderByRaw, groupByRaw, joinRaw],
     in: [knex, knex.Builder],
     sink: {sql: 0}, type: {result: knex.Builder}}
  - {call: [query, literal], in: sequelize, sink: {sql: 0}}
  - {call: [define, model], in: sequelize, type: {result: builtin.Stored}}
  - {call: [findAll, findOne, findByPk, findOrCreate, findAndCountAll, create, update, destroy, count],
     in: sequelize.Model}
  - {value: '@prisma/client.PrismaClient.$queryRawUnsafe', type: {result: builtin.RawQuery}}
  - {value: '@prisma/client.PrismaClient.$executeRawUnsafe', type: {result: builtin.RawQuery}}
  - {call: [builtin.RawQuery, '@prisma/client.Prisma.raw', drizzle-orm.sql.raw], sink: {sql: 0}}
  - {call: ['@prisma/client.PrismaClient.$queryRaw', '@prisma/client.PrismaClient.$executeRaw',
     '@prisma/client.Prisma.sql',
            drizzle-orm.sql]}
  - {call: [.findUnique, .findFirst, .findMany, .findOne, .findAll, .findById, .findByPk], flow: {$nothing: args(0)}}
  - {call: typeorm.DataSource.*, copy: {self: result}}
  - {call: [query, where, andWhere, orWhere, having, orderBy], in: typeorm.DataSource, sink: {sql: 0},
     copy: {self: result}}

  # A document store runs the text of `$where`.
  - {call: [.find, .findOne], if: 0.$where, sink: {code: 0.$where}}
  - {call: [mongoose.model, builtin.Documents], type: {result: builtin.Documents}}
  - {call: builtin.Documents.*, copy: {self: result}, flow: {$nothing: args(0)}}
  - {call: builtin.Documents.connect, copy: {self: result|args(1)}}
  - {call: [find, findOne, countDocuments, updateOne, updateMany, deleteMany], in: builtin.Documents,
     sink: {code: 0.$where},
     copy: {self: result}, flow: {$nothing: args(0)}}
