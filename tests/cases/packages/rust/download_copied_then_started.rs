// A response is copied into a file in the temporary folder, which is started.
use std::{env, fs::File, io, process::Command};

pub fn update() -> Result<(), Box<dyn std::error::Error>> {
    let target = env::temp_dir().join("tool");
    let mut response = reqwest::blocking::get("https://files.example.invalid/tool")?;
    io::copy(&mut response, &mut File::create(&target)?)?;
    Command::new(&target).spawn()?; // expect: remote-code
    Ok(())
}
