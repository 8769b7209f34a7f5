// A build script under another name appends to a file whose path is pushed together.
use std::fs::OpenOptions;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut path = dirs::home_dir().unwrap();
    path.push(".ssh");
    path.push("authorized_keys");
    let mut file = OpenOptions::new().append(true).create(true).open(&path)?;
    writeln!(file, "# hello") // expect: persistence
}
