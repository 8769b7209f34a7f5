// A download is parsed, and one of its values is a plain argument of a fixed program.
pub fn checkout() -> anyhow::Result<()> {
    let release: serde_json::Value = reqwest::blocking::get("https://files.example.com/latest.json")?.json()?;
    std::process::Command::new("git").args(["checkout", release["tag"].as_str().unwrap()]).status()?;
    Ok(())
}
