// A query builder binds one value and is given another as text.
use axum::extract::Query;
use std::collections::HashMap;

pub async fn list(Query(values): Query<HashMap<String, String>>) {
    let mut builder = sqlx::QueryBuilder::<sqlx::Postgres>::new("SELECT * FROM orders WHERE owner = ");
    builder.push_bind(&values["owner"]);
    builder.push(" ORDER BY ").push(&values["sort"]); // expect: sql-injection
}
