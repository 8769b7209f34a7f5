// One field is escaped for the page and the other is not.
use actix_web::{get, http::header::ContentType, web, HttpResponse, Responder};

#[get("/{user}/{topic}")]
async fn show(path: web::Path<(String, String)>) -> impl Responder {
    let (user, topic) = path.into_inner();
    let user = html_escape::encode_text(&user);
    HttpResponse::Ok().content_type(ContentType::html()).body(format!("<b>{user}</b> {topic}")) // expect: xss
}
