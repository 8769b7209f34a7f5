// Only the base name of the requested path is used.
use actix_web::{error, get, web, Result};
use std::path::Path;

#[get("/files/{name}")]
async fn file(name: web::Path<String>) -> Result<Vec<u8>> {
    let base = Path::new(name.as_str()).file_name().ok_or_else(|| error::ErrorNotFound("none"))?;
    Ok(std::fs::read(Path::new("/srv/files").join(base))?)
}
