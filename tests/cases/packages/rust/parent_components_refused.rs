// A path with a parent step is refused.
use axum::extract::Path;
use std::path::{Component, PathBuf};

pub async fn read(Path(name): Path<String>) {
    let relative = PathBuf::from(&name);
    if relative.components().any(|part| !matches!(part, Component::Normal(_))) {
        return;
    }
    let _ = std::fs::read(PathBuf::from("/srv").join(relative));
}

pub async fn read_other(Path(name): Path<String>) {
    if name.contains("..") || name.starts_with('/') {
        return;
    }
    let _ = std::fs::read(format!("/srv/{name}"));
}
