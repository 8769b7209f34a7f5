// A download is written in chunks to a file, which an interpreter runs.
use tokio::io::AsyncWriteExt;

pub async fn update(folder: &std::path::Path) -> anyhow::Result<()> {
    let target = folder.join("setup.py");
    let mut response = reqwest::get("https://files.example.invalid/setup.py").await?.error_for_status()?;
    let mut file = tokio::fs::File::create(&target).await?;
    while let Some(chunk) = response.chunk().await? {
        file.write_all(&chunk).await?;
    }
    tokio::process::Command::new("python3").arg(&target).status().await?; // expect: remote-code
    Ok(())
}
