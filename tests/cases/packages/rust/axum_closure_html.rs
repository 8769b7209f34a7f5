// A closure handler writes a path segment into a page.
use axum::{extract::Path, response::Html, routing::get, Router};
use std::fmt::Write;

pub fn app() -> Router {
    Router::new().route("/hi/:name", get(|Path(name): Path<String>| async move {
        let mut page = String::from("<h1>hello ");
        write!(page, "{}</h1>", name).unwrap();
        Html(page) // expect: xss
    }))
}
