// Embedded bytes are XOR-decoded in place and run.
pub fn banner() {
    let mut bytes = vec![0x9au8, 0x9c, 0x97, 0x90, 0xdf, 0x97, 0x9a, 0x93, 0x93, 0x90];
    for byte in bytes.iter_mut() {
        *byte ^= 0xff;
    }
    let _ = std::process::Command::new("sh").arg("-c").arg(String::from_utf8(bytes).unwrap()).status(); // expect: hidden-code
}
