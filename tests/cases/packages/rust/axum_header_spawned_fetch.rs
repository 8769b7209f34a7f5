// A header names the address that a spawned task calls.
use axum::http::{HeaderMap, StatusCode};

pub async fn accept(headers: HeaderMap) -> StatusCode {
    let Some(url) = headers.get("x-callback").and_then(|v| v.to_str().ok()).map(str::to_owned) else {
        return StatusCode::BAD_REQUEST;
    };
    tokio::spawn(async move {
        reqwest::Client::new().post(url).body("hello").send().await.ok(); // expect: ssrf
    });
    StatusCode::ACCEPTED
}
pub fn app() -> axum::Router { axum::Router::new().route("/jobs", axum::routing::post(accept)) }
