// One helper assigns through a reference, and another appends through one.
use axum::extract::Path;

fn choose(out: &mut String, name: &str) {
    *out = name.to_string();
}

fn add_filter(sql: &mut String, owner: &str) {
    sql.push_str(&format!(" WHERE owner = '{owner}'"));
}

pub async fn remove(Path(name): Path<String>) {
    let mut path = String::new();
    choose(&mut path, &name);
    let _ = std::fs::remove_file(&path); // expect: path-traversal
    let mut sql = "DELETE FROM orders".to_string();
    add_filter(&mut sql, &name);
    sqlx::query(&sql); // expect: sql-injection
}
