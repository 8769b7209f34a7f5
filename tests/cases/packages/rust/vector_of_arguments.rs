// A shell's arguments are pushed onto a vector.
use actix_web::web;
use std::process::Command;

fn run(program: &str, words: &[String]) {
    let _ = Command::new(program).args(words).output(); // expect: command-injection
}

pub async fn echo(form: web::Form<std::collections::HashMap<String, String>>) {
    let mut words = vec!["-c".to_string()];
    words.push(form["line"].clone());
    run("sh", &words);
}
