// A request value is an encoded query parameter on a fixed host.
use actix_web::{get, web, HttpResponse};

#[get("/weather/{city}")]
async fn weather(city: web::Path<String>) -> HttpResponse {
    let reply = reqwest::Client::new().get("https://weather.example.com/now")
        .query(&[("city", city.as_str())]).send().await;
    HttpResponse::Ok().json(reply.is_ok())
}
