// A query passes from a handler to a store, each in a module of its own.
mod handlers;
mod model;
mod store;

use actix_web::{web, App, HttpServer};

#[actix_web::main]
async fn main() -> std::io::Result<()> {
    let store = web::Data::new(store::Store::connect().await);
    HttpServer::new(move || App::new().app_data(store.clone()).route("/", web::get().to(handlers::orders::list)))
        .bind("127.0.0.1:8080")?
        .run()
        .await
}
