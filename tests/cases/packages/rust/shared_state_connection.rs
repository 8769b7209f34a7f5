// The connection is a field of shared state, behind a lock.
use axum::{extract::State, Form};
use std::sync::{Arc, Mutex};

pub struct App {
    db: Mutex<rusqlite::Connection>,
}

#[derive(serde::Deserialize)]
pub struct Login {
    user: Option<String>,
}

pub async fn login(State(app): State<Arc<App>>, Form(form): Form<Login>) {
    let Some(user) = form.user else { return };
    let db = app.db.lock().unwrap();
    let _ = db.execute("UPDATE users SET seen = 1 WHERE name = ?1", [&user]);
    let _ = db.execute(&format!("DELETE FROM sessions WHERE name = '{user}'"), []); // expect: sql-injection
}
