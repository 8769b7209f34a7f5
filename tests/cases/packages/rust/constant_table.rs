// Request data only chooses among constants.
use axum::extract::Path;
use std::collections::HashMap;

pub async fn mirror(Path(region): Path<String>) {
    let mirrors = HashMap::from([("eu", "https://eu.example.com/"), ("us", "https://us.example.com/")]);
    if let Some(address) = mirrors.get(region.as_str()) {
        let _ = reqwest::get(*address).await;
    }
    let found = ["a.txt", "b.txt"].iter().find(|name| **name == region).copied().unwrap_or("a.txt");
    let _ = std::fs::read(found);
}
