// The request body is evaluated by a script engine.
use axum::{routing::post, Router};

async fn calculate(body: String) -> String {
    let engine = rhai::Engine::new();
    engine.eval::<i64>(&body).map(|n| n.to_string()).unwrap_or_default() // expect: code-injection
}
pub fn app() -> Router { Router::new().route("/calc", post(calculate)) }
