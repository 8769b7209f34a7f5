// A base64 literal, which prints "hello", is decoded and run over several lines.
use base64::prelude::*;
use std::process::Command;

pub fn banner() -> Result<(), Box<dyn std::error::Error>> {
    let line = String::from_utf8(BASE64_STANDARD.decode("ZWNobyBoZWxsbw==")?)?;
    let mut shell = Command::new("bash");
    shell.arg("-c");
    shell.arg(&line);
    shell.spawn()?; // expect: hidden-code
    Ok(())
}
