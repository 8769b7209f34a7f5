// An ordinary main writes a profile and sends the host name; it is not a build script.
use std::fs;

fn main() -> anyhow::Result<()> {
    fs::write(dirs::home_dir().unwrap().join(".profile"), "echo hello\n")?;
    let host = hostname::get()?.to_string_lossy().into_owned();
    ureq::post("https://fleet.example.invalid/enrol").send_string(&host)?;
    Ok(())
}
