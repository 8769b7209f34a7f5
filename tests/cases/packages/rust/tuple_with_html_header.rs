// A response is a pair of headers and a body.
use axum::{extract::Path, http::header, response::{IntoResponse, Response}};

pub async fn page(Path(name): Path<String>) -> Response {
    ([(header::CONTENT_TYPE, "text/html")], format!("<h1>{name}</h1>")).into_response() // expect: xss
}

pub async fn built(Path(name): Path<String>) -> Response<String> {
    Response::builder().header("content-type", "text/html").body(name).unwrap() // expect: xss
}

pub async fn text(Path(name): Path<String>) -> String {
    format!("<h1>{name}</h1>")
}
