// An address is fetched only if its host is a known one.
use axum::extract::Path;

pub async fn fetch(Path(raw): Path<String>) {
    let Ok(address) = url::Url::parse(&raw) else { return };
    if address.host_str() != Some("images.example.com") {
        return;
    }
    let _ = reqwest::get(address).await;
}
