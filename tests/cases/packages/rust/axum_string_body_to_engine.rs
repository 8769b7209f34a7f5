// A handler's String parameter is the request's body, and its state is not.
use axum::{extract::State, routing::post, Router};

async fn compute(State(prelude): State<String>, formula: String) -> String {
    let engine = rhai::Engine::new();
    let _ = engine.run(&prelude);
    engine.eval::<i64>(&formula).unwrap_or(0).to_string() // expect: code-injection
}

pub fn router() -> Router {
    Router::new().route("/compute", post(compute)).with_state("let x = 1;".to_string())
}
