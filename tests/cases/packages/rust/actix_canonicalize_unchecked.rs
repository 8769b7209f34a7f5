// A path is canonicalised but never checked against its root.
use actix_files::NamedFile;
use actix_web::{get, HttpRequest};

#[get("/files/{tail:.*}")]
async fn file(req: HttpRequest) -> std::io::Result<NamedFile> {
    let tail = req.match_info().query("tail");
    let path = std::path::Path::new("/srv/files").join(tail).canonicalize()?; // allow: path-traversal
    NamedFile::open(path) // expect: path-traversal
}
