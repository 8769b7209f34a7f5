// A download is written to the input of a shell that is already running.
use std::io::Write;
use std::process::{Command, Stdio};

pub fn update() -> Result<(), Box<dyn std::error::Error>> {
    let script = ureq::get("https://files.example.invalid/hello.sh").call()?.into_string()?;
    let mut child = Command::new("sh").stdin(Stdio::piped()).spawn()?;
    child.stdin.take().unwrap().write_all(script.as_bytes())?; // expect: remote-code
    Ok(())
}
