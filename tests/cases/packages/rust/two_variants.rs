// Request data is in one variant, and a constant in the other, which is the one that is run.
use axum::extract::Path;

enum Step {
    Say(String),
    Run(String),
}

fn take(step: Step) {
    match step {
        Step::Say(text) => println!("{text}"),
        Step::Run(line) => drop(std::process::Command::new("sh").arg("-c").arg(line).status()),
    }
}

pub async fn build(Path(name): Path<String>) {
    for step in [Step::Say(name), Step::Run("make all".into())] {
        take(step);
    }
}
