// A pooled connection is used inside web::block.
use actix_web::{post, web, HttpResponse};

type Pool = r2d2::Pool<r2d2_sqlite::SqliteConnectionManager>;

#[post("/notes")]
pub async fn add(pool: web::Data<Pool>, body: String) -> actix_web::Result<HttpResponse> {
    web::block(move || {
        let db = pool.get().unwrap();
        db.execute("INSERT INTO notes VALUES (?1)", rusqlite::params![body]).unwrap();
        db.execute_batch(&format!("INSERT INTO log VALUES ('{}')", body.trim())) // expect: sql-injection
    })
    .await?;
    Ok(HttpResponse::Created().finish())
}
