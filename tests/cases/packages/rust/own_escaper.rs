// The package escapes HTML with a chain of replacements.
use axum::{extract::Path, response::Html};

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub async fn page(Path(name): Path<String>) -> Html<String> {
    Html(format!("<h1>{}</h1>", escape(&name)))
}
