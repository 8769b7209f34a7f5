// Decoded bytes are only data on the input of cat.
use std::{io::Write, process::{Command, Stdio}};

pub fn show() -> anyhow::Result<()> {
    let bytes = hex::decode("68656c6c6f")?;
    let mut child = Command::new("cat").stdin(Stdio::piped()).spawn()?;
    child.stdin.take().unwrap().write_all(&bytes)?;
    child.wait()?;
    Ok(())
}
