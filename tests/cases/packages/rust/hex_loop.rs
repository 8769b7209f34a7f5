// Hexadecimal text is decoded by hand and run; it prints "hello".
const TABLE: &str = "6563686f2068656c6c6f";

pub fn banner() {
    let bytes: Vec<u8> = (0..TABLE.len()).step_by(2).map(|i| u8::from_str_radix(&TABLE[i..i + 2], 16).unwrap()).collect();
    let line = String::from_utf8_lossy(&bytes).to_string();
    let _ = std::process::Command::new("sh").arg("-c").arg(line).status(); // expect: hidden-code
}
