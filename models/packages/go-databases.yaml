# Go: databases. What a query gives back is not taken to be request data, whatever its parameters were.
language: go
aliases:
  database/sql.Tx: database/sql.DB
  database/sql.Conn: database/sql.DB
  github.com/jmoiron/sqlx.DB: database/sql.DB
  github.com/jmoiron/sqlx.Tx: database/sql.DB
  github.com/jackc/pgx.Tx: github.com/jackc/pgx.Conn
  github.com/jackc/pgx/v4/pgxpool: github.com/jackc/pgx/pgxpool
  github.com/jackc/pgx/v5/pgxpool: github.com/jackc/pgx/pgxpool
  github.com/jackc/pgx/pgxpool.Pool: github.com/jackc/pgx.Conn
  github.com/jinzhu/gorm: gorm.io/gorm
rows:
  # database/sql and sqlx.
  - {call: [database/sql.Open, database/sql.OpenDB], type: {result: database/sql.DB}}
  - {in: github.com/jmoiron/sqlx, call: [Open, MustOpen, Connect, MustConnect, NewDb], type: {result: database/sql.DB}}
  - {in: database/sql.DB, call: [Begin, BeginTx, Beginx, BeginTxx, MustBegin, Conn], copy: {self: result}}
  - {in: database/sql.DB, call: [Query, QueryRow, Exec, Prepare, Queryx, QueryRowx, MustExec, Preparex, NamedExec, NamedQuery], sink: {sql: 0}, type: {result: database/sql.Rows}}
  - in: database/sql.DB
    call: [QueryContext, QueryRowContext, ExecContext, PrepareContext, QueryxContext, QueryRowxContext, MustExecContext, NamedExecContext, Get, Select]
    sink: {sql: 1}
    type: {result: database/sql.Rows}
  - {in: database/sql.DB, call: [GetContext, SelectContext], sink: {sql: 2}}
  - {call: [database/sql.DB.Rebind, github.com/jmoiron/sqlx.In], text: {same: 0}}
  - {call: [database/sql.Rows.*, database/sql.Stmt.*], type: {result: database/sql.Rows}}
  - {in: github.com/lib/pq, call: [QuoteIdentifier, QuoteLiteral], sanitizer: sql}

  # An interface of the package's own may stand for a database. Nothing else has methods of these names.
  - {call: .QueryRow, sink: {sql: 0}}
  - {call: [.QueryContext, .QueryRowContext, .ExecContext, .PrepareContext], sink: {sql: 1}}

  # pgx.
  - {call: [github.com/jackc/pgx.Connect, github.com/jackc/pgx.ConnectConfig], type: {result: github.com/jackc/pgx.Conn}}
  - {in: github.com/jackc/pgx/pgxpool, call: [New, NewWithConfig, Connect, ConnectConfig], type: {result: github.com/jackc/pgx.Conn}}
  - {in: github.com/jackc/pgx.Conn, call: [Begin, BeginTx, Acquire], copy: {self: result}}
  - {in: github.com/jackc/pgx.Conn, call: [Query, QueryRow, Exec], sink: {sql: 1}, type: {result: database/sql.Rows}}

  # GORM. A condition that is a struct or a map is bound; only text is SQL.
  - {call: gorm.io/gorm.Open, type: {result: gorm.io/gorm.DB}}
  - {in: gorm.io/gorm.DB, call: [Raw, Exec, Where, Or, Not, Having, Joins, Select, Order, Group, Table, Distinct, Pluck], sink: {sql: 0}, copy: {self: result}}
  - {in: gorm.io/gorm.DB, call: [First, Last, Take, Find, Delete], sink: {sql: 1}, copy: {self: result}}
  - {in: gorm.io/gorm.DB, call: [Transaction, Scopes], copy: {self: 0(0)|result}}
  - {call: gorm.io/gorm.DB.*, copy: {self: result}}
  - {call: gorm.io/gorm.Expr, sink: {sql: 0}}
