use super::model::Filter;
use sqlx::{postgres::PgPoolOptions, Executor, Pool, Postgres};

pub struct Store(Pool<Postgres>);

impl Store {
    pub async fn connect() -> Self {
        Self(PgPoolOptions::new().connect("postgres://localhost").await.unwrap())
    }

    pub async fn count(&self, filter: &Filter) {
        let _ = self.0.execute(format!("SELECT 1 LIMIT {}", filter.limit.unwrap_or(10)).as_str()).await;
    }

    pub async fn list(&self, Filter { sort, .. }: Filter) {
        let mut text = String::from("SELECT * FROM orders");
        if let Some(column) = sort.as_deref() {
            text += " ORDER BY ";
            text += column;
        }
        let _ = self.0.execute(&*text).await; // expect: sql-injection
    }
}
