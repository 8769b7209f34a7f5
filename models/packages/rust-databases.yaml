# Rust: databases. What a query gives back is not taken to be request data, whatever its parameters were.
language: rust
aliases:
  sqlx::PgPool: sqlx::Pool
  sqlx::MySqlPool: sqlx::Pool
  sqlx::SqlitePool: sqlx::Pool
  sqlx::postgres::PgPool: sqlx::Pool
  sqlx::mysql::MySqlPool: sqlx::Pool
  sqlx::sqlite::SqlitePool: sqlx::Pool
  rusqlite::Transaction: rusqlite::Connection
  postgres::Client: rusqlite::Connection
  tokio_postgres::Client: rusqlite::Connection
  deadpool_postgres::Client: rusqlite::Connection
  mysql::Conn: rusqlite::Connection
  mysql::PooledConn: rusqlite::Connection
  mysql_async::Conn: rusqlite::Connection
  sqlite::Connection: rusqlite::Connection
  deadpool_postgres::Pool: r2d2::Pool
  mysql::Pool: r2d2::Pool
  mysql_async::Pool: r2d2::Pool
  bb8::Pool: r2d2::Pool
rows:
  # sqlx, Diesel and SeaORM. A statement keeps its text until it is run.
  - {in: sqlx, call: [query, query_as, query_scalar, query_with, query_as_with, raw_sql], sink: {sql: 0}, type: {result: sqlx::Query}}
  - {in: sqlx, call: [query!, query_as!, query_scalar!], type: {result: sqlx::Query}}
  - {call: sqlx::Query::*, copy: {self: result}}
  - {in: sqlx::Pool, call: [execute, fetch_all, fetch_one, fetch_optional], sink: {sql: 0}}
  - {call: sqlx::Pool::connect, type: {result: sqlx::Pool}}
  - {call: [sqlx::QueryBuilder::new, sqlx::QueryBuilder::push], sink: {sql: 0}, type: {result: sqlx::QueryBuilder}}
  - {call: sqlx::QueryBuilder::*, copy: {self: result}}
  - {call: [diesel::sql_query, diesel::dsl::sql_query, diesel::dsl::sql, .execute_unprepared], sink: {sql: 0}, type: {result: sqlx::Query}}
  - {in: sea_orm::Statement, call: [from_string, from_sql_and_values], sink: {sql: 1}}

  # rusqlite, postgres and mysql, whose connections are alike.
  - {in: rusqlite::Connection, call: [open, open_in_memory, open_with_flags, connect, new, transaction], type: {result: rusqlite::Connection}}
  - {call: sqlite::open, type: {result: rusqlite::Connection}}
  - {call: tokio_postgres::connect, type: {result: list, result.0: rusqlite::Connection}}
  - {call: r2d2::Pool::new, type: {result: r2d2::Pool}}
  - {in: r2d2::Pool, call: [get, get_conn], type: {result: rusqlite::Connection}}
  - in: rusqlite::Connection
    call: [execute, prepare, query, exec, iterate]
    sink: {sql: 0}
    type: {result: sqlx::Query}

  # Where nothing says what the receiver is, the method's name or the text does.
  - call: [.execute, .prepare, .query, .exec, .fetch_all, .fetch_one]
    if: '0=*([[:space:]])@(SELECT|INSERT|UPDATE|DELETE|DROP|select|insert|update|delete)[[:space:]]*'
    sink: {sql: 0}
    type: {result: sqlx::Query}
  - {call: .query, flow: {self: result}}  # That of an address.
  - call: [.execute_batch, .batch_execute, .simple_query, .prepare_cached, .query_row, .query_one, .query_opt, .query_drop, .query_first,
           .exec_drop, .exec_first]
    sink: {sql: 0}
    type: {result: sqlx::Query}
