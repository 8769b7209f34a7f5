// Request data travels in an enum's variant, over a channel, into an arm of select!.
use axum::extract::Path;
use tokio::{process::Command, sync::mpsc};

enum Job {
    Run { line: String },
    Stop,
}

pub async fn submit(Path(word): Path<String>) {
    let (sender, mut receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        loop {
            tokio::select! {
                Some(job) = receiver.recv() => match job {
                    Job::Run { line } => {
                        let _ = Command::new("sh").args(["-c", &line]).status().await; // expect: command-injection
                    }
                    Job::Stop => break,
                },
                else => break,
            }
        }
    });
    let _ = sender.send(Job::Run { line: format!("echo {word}") }).await;
}
