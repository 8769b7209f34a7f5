// A handler knows its repository only as a trait object in the state.
use actix_web::{web, HttpResponse};
use std::sync::Arc;

#[async_trait::async_trait]
pub trait Orders: Send + Sync {
    async fn find(&self, owner: &str);
}

pub struct Database {
    pool: sqlx::PgPool,
}

#[async_trait::async_trait]
impl Orders for Database {
    async fn find(&self, owner: &str) {
        let text = "SELECT * FROM orders WHERE owner = '".to_owned() + owner + "'";
        let _ = sqlx::query_as::<_, (i64,)>(&text).fetch_all(&self.pool).await; // expect: sql-injection
    }
}

pub struct App {
    orders: Arc<dyn Orders>,
}

pub async fn list(app: web::Data<App>, owner: web::Path<String>) -> HttpResponse {
    app.orders.find(&owner).await;
    HttpResponse::Ok().finish()
}
