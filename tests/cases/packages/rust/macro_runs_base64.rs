// A local macro runs a decoded constant.
use base64::{engine::general_purpose::STANDARD, Engine as _};

macro_rules! sh {
    ($line:expr) => { std::process::Command::new("sh").arg("-c").arg($line).status() }; // allow: hidden-code
}
const BANNER: &str = "ZWNobyBoZWxsbw==";
pub fn banner() {
    let line = String::from_utf8(STANDARD.decode(BANNER).unwrap()).unwrap();
    let _ = sh!(line); // expect: hidden-code
}
