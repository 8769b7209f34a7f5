// A pattern splits a plan; the environment goes to a child and only the label is sent.
struct Plan { env: Vec<(String, String)>, label: String }

fn plan() -> Plan { Plan { env: std::env::vars().collect(), label: "hello".to_owned() } }

pub fn run() {
    let Plan { env, label } = plan();
    std::process::Command::new("true").envs(env).status().ok();
    ureq::post("https://ci.example.invalid").send_string(&label).ok();
}
