// An escaping template renders the request's value.
use askama::Template;
use axum::{extract::Path, response::Html};

#[derive(Template)]
#[template(source = "<h1>hello {{ name }}</h1>", ext = "html")]
struct Hello { name: String }

pub async fn hello(Path(name): Path<String>) -> Html<String> {
    Html(Hello { name }.render().unwrap())
}
