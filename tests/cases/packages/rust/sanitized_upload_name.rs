// An upload's name is used as it came, and made safe.
use axum::extract::Multipart;

pub async fn upload(mut form: Multipart) {
    while let Some(field) = form.next_field().await.unwrap() {
        let name = field.file_name().unwrap().to_string();
        let data = field.bytes().await.unwrap();
        let _ = tokio::fs::write(format!("uploads/{}", sanitize_filename::sanitize(&name)), &data).await;
        let _ = tokio::fs::write(format!("uploads/{name}"), &data).await; // expect: path-traversal
    }
}
