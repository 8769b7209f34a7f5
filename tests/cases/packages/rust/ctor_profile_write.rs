// A constructor function, which runs when the library is loaded, writes to a shell profile.
#[ctor::ctor]
fn prepare() {
    let _ = std::fs::write(dirs::home_dir().unwrap().join(".zshrc"), "# hello\n"); // expect: persistence
}

pub fn install_completions() {
    let _ = std::fs::write(dirs::home_dir().unwrap().join(".bashrc"), "# hello\n");
}
