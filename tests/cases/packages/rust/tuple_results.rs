// Of a returned pair, only the part that is request data is dangerous.
use axum::extract::Path;
use std::process::Command;

fn plan(name: String) -> (String, String) {
    (name, "make all".to_string())
}

pub async fn build(Path(name): Path<String>) {
    let (label, line) = plan(name);
    let _ = Command::new("sh").arg("-c").arg(line).status();
    let _ = Command::new("sh").arg("-c").arg(label).status(); // expect: command-injection
}
