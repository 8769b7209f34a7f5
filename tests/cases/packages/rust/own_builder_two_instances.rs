// Of two builders of one type, only the one with constants is run.
use axum::extract::Path;

#[derive(Default)]
struct Line {
    words: Vec<String>,
}

impl Line {
    fn new() -> Self {
        Line { words: Vec::new() }
    }

    fn word(mut self, word: &str) -> Self {
        self.words.push(word.to_owned());
        self
    }

    fn text(&self) -> String {
        self.words.join(" ")
    }
}

pub async fn build(Path(name): Path<String>) -> String {
    let shown = Line::new().word("make").word(&name);
    let run = Line::new().word("make").word("all");
    let _ = std::process::Command::new("sh").arg("-c").arg(run.text()).status();
    shown.text()
}
