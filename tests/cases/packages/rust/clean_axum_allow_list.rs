// A word is checked against an allow-list before it reaches the shell.
use axum::{extract::Path, http::StatusCode};

const WORDS: [&str; 2] = ["hello", "goodbye"];
pub async fn say(Path(word): Path<String>) -> StatusCode {
    if !WORDS.contains(&word.as_str()) { return StatusCode::NOT_FOUND; }
    std::process::Command::new("sh").arg("-c").arg(format!("echo {word}")).status().ok();
    StatusCode::OK
}
