// A sort key is pushed, not bound, into a sqlx query builder.
use axum::extract::{Query, State};
use sqlx::{PgPool, Postgres, QueryBuilder};
use std::collections::HashMap;

pub async fn list(State(pool): State<PgPool>, Query(params): Query<HashMap<String, String>>) {
    let mut builder = QueryBuilder::<Postgres>::new("SELECT id FROM books ORDER BY ");
    if let Some(sort) = params.get("sort") {
        builder.push(sort).build().fetch_all(&pool).await.ok(); // expect: sql-injection
    }
}
