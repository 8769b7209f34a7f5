// A decoded text goes to C's system.
use std::ffi::{c_char, CString};

extern "C" {
    fn system(line: *const c_char) -> i32;
}

pub fn banner() {
    let line = CString::new(hex::decode("6563686f2068656c6c6f").unwrap()).unwrap();
    unsafe { system(line.as_ptr()) }; // expect: hidden-code
}
