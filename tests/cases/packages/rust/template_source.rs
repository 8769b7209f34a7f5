// Request data is a template's value in one handler, and its source in the other.
use axum::{extract::Path, response::Html};

pub async fn value(Path(name): Path<String>) -> Html<String> {
    let mut context = tera::Context::new();
    context.insert("name", &name);
    Html(tera::Tera::one_off("<h1>{{ name }}</h1>", &context, true).unwrap())
}

pub async fn source(Path(text): Path<String>) -> String {
    tera::Tera::one_off(&text, &tera::Context::new(), true).unwrap() // expect: code-injection
}
