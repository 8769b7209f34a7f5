// The first word of a request's text names the program.
use axum::{http::HeaderMap, routing::get, Router};

async fn run(headers: HeaderMap) {
    let line = headers.get("x-line").and_then(|v| v.to_str().ok()).unwrap_or("");
    let mut words = line.split_whitespace();
    let _ = std::process::Command::new(words.next().unwrap()).args(words).status(); // expect: command-injection
}

pub fn router() -> Router {
    Router::new().route("/", get(run))
}
