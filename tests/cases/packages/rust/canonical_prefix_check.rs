// A resolved path is checked against its folder; one that is only joined is checked in vain.
use axum::extract::Path;
use std::{fs, path::PathBuf};

pub async fn checked(Path(name): Path<String>) -> Option<usize> {
    let root = PathBuf::from("/srv/docs");
    let full = root.join(&name).canonicalize().ok()?;
    if !full.starts_with(&root) {
        return None;
    }
    Some(fs::read(full).ok()?.len())
}

pub async fn unresolved(Path(name): Path<String>) -> Option<usize> {
    let full = PathBuf::from("/srv/docs").join(&name);
    if !full.starts_with("/srv/docs") {
        return None;
    }
    Some(fs::read(full).ok()?.len()) // expect: path-traversal
}

pub async fn base_name(Path(name): Path<String>) -> Option<usize> {
    let last = std::path::Path::new(&name).file_name()?;
    Some(fs::read(PathBuf::from("/srv/docs").join(last)).ok()?.len())
}
