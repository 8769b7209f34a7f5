// A byte string that is readable as it stands is no hidden code.
use std::process::Command;

pub fn build() {
    let line = std::str::from_utf8(b"make all").unwrap();
    let _ = Command::new("sh").arg("-c").arg(line).output();
}
