// Numbers that an extractor or `parse` has made are safe; the text beside them is not.
use axum::extract::{Path, Query};
use rusqlite::Connection;

#[derive(serde::Deserialize)]
pub struct Page {
    limit: u32,
    offset: String,
    owner: String,
}

pub async fn list(Path((shop, name)): Path<(u64, String)>, Query(page): Query<Page>) {
    let db = Connection::open("shop.db").unwrap();
    let offset: usize = page.offset.parse().unwrap_or(0);
    let _ = db.execute(&format!("SELECT * FROM shop_{shop} LIMIT {} OFFSET {offset}", page.limit), []);
    let _ = db.execute(&format!("SELECT * FROM shops WHERE name = '{name}'"), []); // expect: sql-injection
    let _ = db.prepare(&format!("SELECT * FROM orders WHERE owner = '{}'", page.owner)); // expect: sql-injection
}
