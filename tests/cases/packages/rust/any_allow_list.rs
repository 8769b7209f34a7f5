// A value is used only if one of the constants equals it, or the package's own function knows it.
use axum::extract::Path;

const PAGES: [&str; 2] = ["terms", "help"];

fn known(name: &str) -> bool {
    name == "terms" || name == "help"
}

fn check(name: &str) -> Result<(), ()> {
    if PAGES.contains(&name) { Ok(()) } else { Err(()) }
}

pub async fn page(Path((a, b, c, d)): Path<(String, String, String, String)>) -> Result<(), ()> {
    if PAGES.iter().any(|page| *page == a) {
        let _ = std::fs::read(format!("/srv/{a}"));
    }
    if known(&b) {
        let _ = std::fs::read(format!("/srv/{b}"));
    }
    check(&c)?;
    let _ = std::fs::read(format!("/srv/{c}"));
    if d.parse::<u32>().is_ok() {
        let _ = std::fs::read(format!("/srv/{d}"));
    }
    Ok(())
}
