# Python: database drivers and object mappers. They share their methods' names, and a connection often comes from
# where its type cannot be seen, so most rows are for any object. What a query returns is not its parameters.
language: python
aliases: {sqlalchemy.sql.text: sqlalchemy.text, sqlalchemy.sql.expression.text: sqlalchemy.text, sqlmodel: sqlalchemy}
rows:
  # The standard interface, asyncpg and `databases`.
  - call: [.execute, .executemany, .executescript, .exec_driver_sql, .execute_sql, .fetch_all, .fetch_one, .fetchrow, .fetchval, .scalar, .scalars]
    sink: {sql: 0|0.statement|sql|query}
  - {call: [.fetch, .query], if: &statement '0=*([[:space:]])@(SELECT|INSERT|UPDATE|DELETE|WITH|select|insert|update|delete) *', sink: {sql: 0}}
  - {call: .fetch, unless: *statement, flow: {args: result}}
  - {in: pandas, call: [read_sql, read_sql_query], sink: {sql: 0|0.statement|sql}}
  - {call: [.cursor, .fetchone, .fetchall, .fetchmany, .commit]}
  # Browsers keep passwords and cookies in SQLite files.
  - {call: sqlite3.connect, type: {result: sqlite3.Connection}, flow: {file(0): result.*}}
  - {in: sqlite3.Connection, call: [cursor, execute, fetchone, fetchall, fetchmany], copy: {self: result}}
  - {call: sqlite3.Connection.execute, sink: {sql: 0}}
  - {in: [psycopg2.sql, psycopg.sql], call: [Identifier, Literal], sanitizer: sql}
  - {call: [.mogrify, .escape_string, pymysql.converters.escape_string], sanitizer: sql}

  # SQLAlchemy. Only what `text` holds is a statement's source; every other value is bound.
  - {call: [sqlalchemy.text, sqlalchemy.literal_column, flask_sqlalchemy.SQLAlchemy.text], type: {result: sqlalchemy.TextClause}, flow: {0: result.statement}}
  - {call: sqlalchemy.TextClause.bindparams, copy: {self: result}}
  - {call: [.filter, .where, .having, .from_statement], if: 0.statement, sink: {sql: 0.statement}}
  - {call: [.filter_by, .order_by, .limit, .offset, .like, .ilike, .in_, .contains, .between, .get_or_404, .paginate]}
  - {in: sqlalchemy, call: [select, insert, update, delete, bindparam, literal]}

  # Django.
  - {call: [.raw, django.db.models.expressions.RawSQL], sink: {sql: 0|raw_query}}
  - {call: .extra, sink: {sql: where.*|select.*|tables.*|order_by.*}}
  - {call: [django.db.models.Q, .exclude, .get_or_create, .update_or_create, .annotate, .aggregate]}
