#[derive(serde::Deserialize)]
pub struct Filter {
    pub limit: Option<i64>,
    pub sort: Option<String>,
}
