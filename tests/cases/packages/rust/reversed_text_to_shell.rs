// A constant is reversed and run; it prints "hello".
pub fn banner() {
    let line: String = "olleh ohce".chars().rev().collect();
    let _ = std::process::Command::new("sh").args(&["-c", &line]).status(); // expect: hidden-code
}
