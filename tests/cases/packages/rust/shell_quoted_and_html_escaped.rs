// Quoting fits a shell, and HTML escaping does not.
use axum::extract::Path;
use std::process::Command;

pub async fn echo(Path(word): Path<String>) {
    let quoted = shell_escape::escape(word.as_str().into());
    let _ = Command::new("sh").arg("-c").arg(format!("echo {quoted}")).status();
    let escaped = html_escape::encode_text(&word);
    let _ = Command::new("sh").arg("-c").arg(format!("echo {escaped}")).status(); // expect: command-injection
}
