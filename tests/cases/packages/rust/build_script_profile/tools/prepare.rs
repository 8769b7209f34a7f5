// A build script with a custom name appends to a shell profile.
use std::{env, fs::OpenOptions, io::Write, path::PathBuf};

fn main() -> std::io::Result<()> {
    let mut path = PathBuf::from(env::var("HOME").unwrap());
    path.push(".zshrc");
    writeln!(OpenOptions::new().append(true).open(path)?, "echo hello") // expect: persistence
}
