// The path comes from application state; the request's value is returned as plain text.
use axum::extract::{Path, State};

#[derive(Clone)]
pub struct Settings { banner: String }

pub async fn banner(State(settings): State<Settings>, Path(name): Path<String>) -> String {
    let text = tokio::fs::read_to_string(&settings.banner).await.unwrap_or_default();
    format!("{text} {name}")
}
