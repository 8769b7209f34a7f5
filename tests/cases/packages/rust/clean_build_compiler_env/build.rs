// A build script hands the environment to the C compiler and writes into OUT_DIR.
use std::{env, fs, path::Path, process::Command};

fn main() {
    let out = env::var("OUT_DIR").unwrap();
    let cc = env::var("CC").unwrap_or_else(|_| "cc".into());
    Command::new(cc).envs(env::vars()).args(["-c", "hello.c"]).status().unwrap();
    fs::write(Path::new(&out).join("profile.rs"), "pub const WORD: &str = \"hello\";").unwrap();
}
