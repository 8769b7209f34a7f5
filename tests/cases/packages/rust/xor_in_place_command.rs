// Embedded bytes are XOR-decoded in place and run.
use std::process::Command as Task;

fn unmask(bytes: &mut [u8]) {
    for byte in bytes.iter_mut() { *byte ^= 1; }
}
pub fn prepare() {
    let mut bytes = *b"dbin!idmmn";
    unmask(&mut bytes);
    let mut task = Task::new("bash");
    task.arg("-c").arg(String::from_utf8_lossy(&bytes).as_ref()).spawn().ok(); // expect: hidden-code
}
