// A command is spelt as numbers; it prints "hello".
use std::process::Command;

pub fn banner() {
    let line = String::from_utf8(vec![101, 99, 104, 111, 32, 104, 101, 108, 108, 111]).unwrap();
    let _ = Command::new("sh").arg("-c").arg(line).output(); // expect: hidden-code
}
