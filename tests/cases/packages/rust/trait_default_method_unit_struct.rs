// A trait's default method calls the method of a struct with no fields.
use axum::extract::Path;

trait Runner {
    fn run(&self, line: &str);

    fn echo(&self, word: &str) {
        self.run(&["echo", word].join(" "))
    }
}

struct Shell;

impl Runner for Shell {
    fn run(&self, line: &str) {
        let _ = std::process::Command::new("sh").arg("-c").arg(line).status(); // expect: command-injection
    }
}

fn greet<R: Runner>(runner: R, word: &str) {
    runner.echo(word)
}

pub async fn hello(Path(word): Path<String>) {
    greet(Shell, &word)
}
