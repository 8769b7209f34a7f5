// Request data is in the error of a lookup whose value is a constant.
use axum::extract::Path;

fn table(name: &str) -> Result<&'static str, String> {
    match name {
        "orders" => Ok("orders"),
        other => Err(format!("no table {other}")),
    }
}

pub async fn count(Path(name): Path<String>) -> Result<(), String> {
    let text = format!("SELECT count(*) FROM {}", table(&name)?);
    sqlx::query(&text);
    Ok(())
}
