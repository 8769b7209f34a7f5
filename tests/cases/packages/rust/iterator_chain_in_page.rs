// Each value of a query is mapped into a list item; only the chain that escapes is safe.
use axum::{extract::Query, response::Html};
use std::collections::HashMap;

pub async fn raw(Query(values): Query<HashMap<String, String>>) -> Html<String> {
    let items: Vec<_> = values.iter().filter(|(_, v)| !v.is_empty()).map(|(_, v)| format!("<li>{v}</li>")).collect();
    Html(items.concat()) // expect: xss
}

pub async fn escaped(Query(values): Query<HashMap<String, String>>) -> Html<String> {
    let items: Vec<_> = values.values().map(|v| format!("<li>{}</li>", html_escape::encode_text(v))).collect();
    Html(items.join("\n"))
}
