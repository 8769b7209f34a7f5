// A method of the extracted struct builds the address; an enum field is one of its variants.
use axum::Json;

#[derive(serde::Deserialize)]
enum Order { Name, Total }

impl Order {
    fn column(&self) -> &'static str {
        match self { Order::Name => "name", Order::Total => "total" }
    }
}

#[derive(serde::Deserialize)]
pub struct Hook {
    host: String,
    order: Order,
}

impl Hook {
    fn address(&self) -> String {
        format!("http://{}/ping", self.host)
    }
}

pub async fn call(Json(hook): Json<Hook>) {
    sqlx::query(&format!("SELECT * FROM t ORDER BY {}", hook.order.column()));
    let _ = reqwest::get(hook.address()).await; // expect: ssrf
}
