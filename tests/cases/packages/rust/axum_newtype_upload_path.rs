// A file name is wrapped by a From conversion and used to write.
use axum::{body::Bytes, extract::Path};
use std::path::PathBuf;

struct Slot(PathBuf);
impl From<String> for Slot {
    fn from(name: String) -> Self { Slot(PathBuf::from("uploads").join(name)) }
}
pub async fn upload(Path(name): Path<String>, body: Bytes) {
    let slot = Slot::from(name);
    tokio::fs::write(&slot.0, body).await.ok(); // expect: path-traversal
}
