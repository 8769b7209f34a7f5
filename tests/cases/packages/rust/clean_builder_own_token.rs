// A client sends its own token to its own service.
pub struct Client { token: String, http: reqwest::Client }

impl Client {
    const ROOT: &'static str = "https://api.ferrymap.example.com";
    pub fn from_env() -> Option<Self> {
        Some(Self { token: std::env::var("FERRYMAP_TOKEN").ok()?, http: Default::default() })
    }
    pub async fn routes(&self) -> reqwest::Result<String> {
        self.http.get(format!("{}/routes", Self::ROOT)).bearer_auth(&self.token).send().await?.text().await
    }
}
