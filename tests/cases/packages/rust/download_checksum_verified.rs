// A download is run only after its checksum has matched one in the package.
use sha2::{Digest, Sha256};
use std::{fs, process::Command};

const EXPECTED: &str = "2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824";

pub fn install() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = reqwest::blocking::get("https://files.example.com/tool")?.bytes()?;
    assert_eq!(format!("{:x}", Sha256::digest(&bytes)), EXPECTED);
    fs::write("bin/tool", &bytes)?;
    Command::new("bin/tool").status()?;
    Ok(())
}
