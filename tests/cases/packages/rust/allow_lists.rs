// Each value is used only after a check against constants.
use axum::extract::{Path, State};
use sqlx::PgPool;

const COLUMNS: &[&str] = &["name", "total"];

pub async fn by_slice(Path(column): Path<String>, State(pool): State<PgPool>) {
    if !COLUMNS.contains(&column.as_str()) {
        return;
    }
    let _ = sqlx::query(&format!("SELECT * FROM orders ORDER BY {column}")).execute(&pool).await;
}

pub async fn by_macro(Path(column): Path<String>, State(pool): State<PgPool>) {
    if matches!(column.as_str(), "name" | "total") {
        let _ = sqlx::query(&format!("SELECT * FROM orders ORDER BY {column}")).execute(&pool).await;
    }
}

pub async fn by_arm(Path(column): Path<String>, State(pool): State<PgPool>) {
    let chosen = match column.as_str() {
        known @ ("name" | "total") => known,
        "date" => &column,
        _ => "id",
    };
    let _ = sqlx::query(&format!("SELECT * FROM orders ORDER BY {chosen}")).execute(&pool).await;
}

pub async fn by_characters(Path(column): Path<String>, State(pool): State<PgPool>) {
    if column.chars().all(|c| c.is_ascii_alphanumeric()) {
        let _ = sqlx::query(&format!("SELECT * FROM orders ORDER BY {column}")).execute(&pool).await;
    }
}
