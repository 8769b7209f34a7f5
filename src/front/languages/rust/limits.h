// Limits of the lowering of Rust.
#pragma once

// Macros' arguments are parsed again: in all, this many times the size of the file, and this many macros deep.
#define LIMIT_RUST_REPARSE_TIMES 12
#define LIMIT_RUST_MACRO_DEPTH 64
// Of a function's type parameters, or of a format's named arguments, this many are looked up by name.
#define LIMIT_RUST_NAMED 64
