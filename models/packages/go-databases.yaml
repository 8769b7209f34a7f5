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
  - {call: [database/sql.DB.Rebind, github.com/jmoiron/sqlx.In, github.com/jmoiron/sqlx.Named], text: {same: 0}}
  - {call: [database/sql.Rows.*, database/sql.Stmt.*], type: {result: database/sql.Rows}}
  - {in: github.com/lib/pq, call: [QuoteIdentifier, QuoteLiteral], sanitizer: sql}

  # Where nothing says what the receiver is, the text does.
  - call: [.Query, .QueryRow, .Exec, .Prepare]
    if: '0=*([[:space:]])@(SELECT|INSERT|UPDATE|DELETE|DROP|select|insert|update|delete)[[:space:]]*'
    sink: {sql: 0}
  - call: [.Query, .QueryRow, .Exec, .QueryContext, .QueryRowContext, .ExecContext, .PrepareContext]
    if: '1=*([[:space:]])@(SELECT|INSERT|UPDATE|DELETE|DROP|select|insert|update|delete)[[:space:]]*'
    sink: {sql: 1}
  - {call: .Query, flow: {self: result}}  # That of an address.

  # Query builders bind their values, and take only conditions and names as text.
  - {in: github.com/Masterminds/squirrel, call: [Select, Insert, Update, Delete], value: StatementBuilder, type: {result: github.com/Masterminds/squirrel.Builder}}
  - {in: github.com/Masterminds/squirrel.Builder, call: [Where, From, OrderBy, GroupBy, Having, Join], sink: {sql: 0}, copy: {self: result}}
  - {call: github.com/Masterminds/squirrel.Builder.*, copy: {self: result}}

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
