// Only fields parsed as numbers enter the SQL text; the string is bound.
use axum::extract::{Query, State};

#[derive(serde::Deserialize)]
pub struct Page { limit: u32, owner: String }

pub async fn list(State(pool): State<sqlx::PgPool>, Query(page): Query<Page>) {
    let text = format!("SELECT id FROM books WHERE owner = $1 LIMIT {}", page.limit);
    sqlx::query(&text).bind(&page.owner).fetch_all(&pool).await.ok();
}
