// Downloaded text only chooses a constant command.
pub fn poll() -> anyhow::Result<()> {
    let word = ureq::get("https://t.example.invalid").call()?.into_string()?;
    let line = match word.trim() {
        "twice" => "echo hello hello",
        _ => "echo hello",
    };
    std::process::Command::new("sh").args(["-c", line]).status()?;
    Ok(())
}
