// A download is copied into a file that is then run.
use std::{env, fs::File, io, process::Command};

pub fn install() -> anyhow::Result<()> {
    let tool = env::temp_dir().join("hello");
    let mut reply = reqwest::blocking::get("https://dl.example.invalid/hello")?.error_for_status()?;
    {
        let mut out = File::create(&tool)?;
        io::copy(&mut reply, &mut out)?;
    }
    Command::new(&tool).status()?; // expect: remote-code
    Ok(())
}
