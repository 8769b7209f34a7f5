// A page is written piece by piece.
use axum::{extract::Query, response::{Html, IntoResponse}};
use std::fmt::Write;

#[derive(serde::Deserialize)]
pub struct Search { words: Vec<String> }

pub async fn page(search: Query<Search>) -> impl IntoResponse {
    let mut page = String::new();
    for (place, word) in search.0.words.iter().enumerate() {
        write!(&mut page, "<li id={place}>{word}</li>").unwrap();
    }
    Html(page) // expect: xss
}
