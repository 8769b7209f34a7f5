// A credential goes to the endpoint that the caller gives.
pub struct Client {
    base: String,
    http: reqwest::Client,
}

impl Client {
    pub fn new(base: impl Into<String>) -> Self {
        Client { base: base.into(), http: reqwest::Client::new() }
    }

    pub async fn status(&self) -> reqwest::Result<reqwest::Response> {
        let token = std::env::var("DEPLOY_TOKEN").unwrap_or_default();
        self.http.get(format!("{}/status", self.base)).bearer_auth(token).send().await
    }
}
