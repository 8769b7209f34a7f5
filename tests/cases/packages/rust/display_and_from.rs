// Request data passes through the package's own From and Display.
use axum::{extract::Path, response::Html};
use std::fmt;

struct Heading(String);

impl From<String> for Heading {
    fn from(text: String) -> Self {
        Heading(text)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "<h1>{}</h1>", self.0)
    }
}

pub async fn page(Path(name): Path<String>) -> Html<String> {
    Html(Heading::from(name).to_string()) // expect: xss
}
