// A body is a page unless its content type says otherwise.
use actix_web::{http::header::ContentType, web, HttpRequest, HttpResponse, Responder};

pub async fn page(request: HttpRequest) -> impl Responder {
    let name = request.match_info().get("name").unwrap_or("you");
    HttpResponse::Ok()
        .content_type(ContentType::html())
        .body(format!("<h1>{}</h1>", name)) // expect: xss
}

pub async fn text(name: web::Path<String>) -> impl Responder {
    HttpResponse::Ok().content_type("text/plain").body(name.into_inner())
}

pub async fn data(name: web::Path<String>) -> impl Responder {
    HttpResponse::Ok().json(name.into_inner())
}
