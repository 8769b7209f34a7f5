// Request data goes to a fixed host as a query or encoded; as the host, it does not.
use axum::extract::Path;

pub async fn search(Path(word): Path<String>) {
    let client = reqwest::Client::new();
    let _ = client.get("https://search.example.com/").query(&[("q", &word)]).send().await;
    let _ = client.get(format!("https://search.example.com/?q={}", urlencoding::encode(&word))).send().await;
    let _ = client
        .get(format!("https://{word}/status")) // expect: ssrf
        .send()
        .await;
}
