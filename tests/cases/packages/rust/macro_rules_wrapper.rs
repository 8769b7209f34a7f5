// The package's own macro hides the shell.
use actix_web::web;

macro_rules! shell {
    ($line:expr) => {
        std::process::Command::new("sh").arg("-c").arg($line).output() // expect: command-injection
    };
}

pub async fn echo(word: web::Path<String>) {
    println!("{:?}", shell!(format!("echo {}", word)));
}
