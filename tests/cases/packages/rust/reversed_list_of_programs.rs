// A list of programs is tried from its end, which hides nothing.
const EDITORS: [&str; 3] = ["editor", "nano-tiny", "vim.basic"];

pub fn edit(path: &str) {
    for editor in EDITORS.iter().rev() {
        let _ = std::process::Command::new(editor).arg(path).status();
    }
}
