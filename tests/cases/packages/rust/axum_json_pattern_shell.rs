// A destructured JSON body reaches a shell line.
use axum::{routing::post, Json, Router};

#[derive(serde::Deserialize)]
struct Greeting { name: String }

async fn greet(Json(Greeting { name }): Json<Greeting>) -> Vec<u8> {
    let line = ["echo hello", name.as_str()].join(" ");
    tokio::process::Command::new("sh").arg("-c").arg(line).output().await.unwrap().stdout // expect: command-injection
}
pub fn app() -> Router { Router::new().route("/greet", post(greet)) }
