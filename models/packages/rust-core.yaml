# Rust: the prelude, text, collections, iterators, threads, readers and writers, and encodings.
# An Option, a Result, a smart pointer and a future are the value that they hold, and an iterator is a list.
language: rust
aliases:
  core: std
  alloc: std
  std::string::String: String
  std::str: str
  std::vec::Vec: Vec
  std::boxed::Box: Box
  std::collections::VecDeque: Vec
  std::collections::HashSet: Vec
  std::collections::BTreeSet: Vec
  std::collections::BTreeMap: std::collections::HashMap
  std::rc::Rc: Box
  std::sync::Arc: Box
  std::sync::Mutex: Box
  std::sync::RwLock: Box
  std::cell::RefCell: Box
  std::cell::Cell: Box
  std::pin::Pin: Box
  std::borrow::Cow: Box
  tokio::sync::Mutex: Box
  tokio::sync::RwLock: Box
  parking_lot::Mutex: Box
  parking_lot::RwLock: Box
  tokio::io: std::io
  async_std::io: std::io
  crossbeam::channel: std::sync::mpsc
  crossbeam_channel: std::sync::mpsc
  flume: std::sync::mpsc
  tokio::sync::mpsc: std::sync::mpsc
  tokio::sync::oneshot: std::sync::mpsc
  tokio::sync::broadcast: std::sync::mpsc
  futures::channel::mpsc: std::sync::mpsc
rows:
  # A number or a truth can hold no attack.
  - declared: &numbers [u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64, bool]
    sanitizer: &injection [shell, program, code, template, sql, path, url, host, html]
  - {in: *numbers, call: [from_str, from_str_radix], sanitizer: *injection}
  - {declared: [uuid::Uuid, chrono::NaiveDate, chrono::DateTime], call: [uuid::Uuid::parse_str, uuid::Uuid::from_str], sanitizer: *injection}
  - {declared: [std::net::IpAddr, std::net::Ipv4Addr, std::net::SocketAddr], sanitizer: &parsed [shell, program, code, template, sql, path, html]}
  - {call: u8::from_str_radix, decodes: 0}

  # Values that stay what they are.
  - {in: Box, call: [new, pin, from, clone, leak, Owned, Borrowed], copy: {0: result}}
  - {call: [Some, Ok, Into::into, Clone::clone, std::mem::take, std::mem::replace, try!, dbg!], copy: {0: result}}
  - call: [.unwrap, .expect, .unwrap_or_default, .ok, .ok_or, .ok_or_else, .map_err, .context, .with_context, .transpose, .clone,
           .cloned, .copied, .to_owned, .into, .try_into, .into_owned, .into_inner, .as_ref, .as_mut, .as_deref, .as_deref_mut, .borrow,
           .borrow_mut, .deref, .get_ref, .lock, .try_lock, .by_ref, .take, .as_str, .as_bytes, .as_slice, .to_vec, .into_bytes, .into_vec,
           .into_string, .into_boxed_str, .to_str, .to_string_lossy, .as_os_str, .into_os_string, .as_ptr, .as_c_str]
    copy: {self: result}
  - {call: [.unwrap_or, .or], copy: {self|0: result}}
  - {call: [.unwrap_or_else, .or_else], copy: {self|0(): result}}
  - {call: [.get_or_init, .get_or_insert_with, .or_insert_with], copy: {0(): result|self.*}}
  - {call: [.map_or, .map_or_else], copy: {self: 1(0), 0|1(): result}}
  - {call: [.is_some_and, .is_ok_and], copy: {self: 0(0), 0(): result}}
  - {call: [.then], copy: {0(): result}}
  - {call: [.then_some], copy: {0: result}}
  - {call: [once_cell::sync::Lazy::new, std::sync::LazyLock::new], invoke: {function: 0}, later: true}
  - {call: [.len, .count, .is_empty, .is_some, .is_none, .is_ok, .is_err, .ends_with, .position, .flush, drop, println!, print!, eprintln!, eprint!]}

  # Text.
  - {call: [String::from, std::ffi::OsString::from, std::ffi::OsStr::new, std::ffi::CString::new], text: {same: 0}}
  - {call: &bytes [String::from_utf8, String::from_utf8_lossy, String::from_utf8_unchecked, str::from_utf8, str::from_utf8_unchecked], text: {same: 0}}
  - {call: *bytes, if: '0.*=*[a-z][a-z]*', unless: '0=*[a-z]*', decodes: 0}  # Character codes, which a list has as one text.
  - {call: [.to_string, .trim, .trim_start, .trim_end, .trim_matches, .trim_start_matches, .trim_end_matches, .strip_suffix, .display], text: {same: self}}
  - {call: [.to_lowercase, .to_ascii_lowercase], text: {lower: self}}
  - {call: [.replace, .replacen], unless: '0=@(<|'')', text: {replace: [self, 0, 1]}}
  - {call: .replace, if: 0=<, sanitizer: html}
  - {call: .replace, if: ["0='", "1=''"], sanitizer: sql}
  - {call: .replace, if: "0='", unless: "1=''", flow: {all: result}}
  - call: [.to_uppercase, .to_ascii_uppercase, .repeat, .split, .splitn, .rsplit, .split_once, .rsplit_once, .strip_prefix, .lines, .keys,
           .text, .chunk, .next_field, .next_line, .try_next, .components, .as_raw_fd, .into_raw_fd]
    flow: {self: result}
  - {call: .split_whitespace, text: {words: self}}
  - {call: [.chars, .bytes], text: {same: self}}
  - {call: .rev, copy: {self: result}}
  - {call: .rev, if: 'self=*[a-zA-Z]*', text: {reverse: self}, decodes: self}
  - {call: [.rev, .reverse], if: 'self.*=*[a-z] [a-z]*', decodes: self, flow: {result: self.*}}  # Character codes.
  - {call: [.push_str, .write_str, .write_fmt], flow: {0: self.input}}
  - {call: .parse, sanitizer: [shell, code, template, sql, html], check: {all: self}}
  - {call: [char::from, char::from_u32], decodes: 0}
  - {call: &includes [include_str!, include_bytes!], text: {path: [callee.folder, 0]}, flow: {file(result): result}}
  - {in: *includes, value: folder, constant: '{folder}'}

  # Tests that show a value to be safe.
  - {call: [.contains, .contains_key, .eq, .eq_ignore_ascii_case], check: {all: 0}, against: self}
  - {call: [.eq, .eq_ignore_ascii_case], check: {all: self}, against: 0}
  - {call: .contains, if: '0=@(..|/)', refuse: {path: self}}
  - {call: .starts_with, check: {path: self}, against: 0}
  - {call: .starts_with, if: '0=http?(s)://?*/*', check: {url: self, host: self}, against: 0}
  - {call: .all, copy: {self.*: 0(0)}, check: {all: self}}
  - {call: regex::Regex::new, type: {result: regex::Regex}, copy: {0: result.pattern}}
  - {call: regex::Regex::is_match, if: self.pattern=^*$, unless: 'self.pattern=*[^\\].[*+]*', check: {all: 0}}

  # Collections and iterators.
  - {in: Vec, call: [new, with_capacity], type: {result: list}}
  - {in: std::collections::HashMap, call: [new, with_capacity], type: {result: std::collections::HashMap}}
  - {in: Vec, call: [from, from_iter], copy: {0: result}}
  - {in: std::collections::HashMap, call: [from, from_iter], type: {result: std::collections::HashMap}, copy: {0.*.1: result.*}}
  - {call: [.iter, .iter_mut, .into_iter, .values, .values_mut, .into_values, .drain, .collect, .skip, .peekable, .step_by], copy: {self: result}}
  - {in: std::collections::HashMap, call: [iter, into_iter], type: {result: list, result.*: list}, copy: {self.*: result.*.1}}
  - {call: [.push, .push_back, .push_front, .or_insert], copy: {0: self.*}}
  - {call: .insert, copy: {1: self.<0>}}
  - {call: .insert, unless: '1', copy: {0: self.*}}
  - {call: [.extend, .extend_from_slice, .append, .copy_from_slice], copy: {0.*: self.*}}
  - {call: [.get, .get_mut, .remove], if: '0', copy: {self.<0>: result}}
  - {call: [.get, .get_mut], unless: '0', copy: {self.*: result}}
  - {call: .set, unless: '1', copy: {0: self.*}}
  - {call: .entry, copy: {self: result}}
  - {call: [.next, .nth, .first, .last, .pop, .pop_front, .pop_back, .peek, .min, .max], copy: {self.*: result}}
  - {call: .flatten, copy: {self: result, self.*.*: result.*}}
  - {call: .chain, type: {result: list}, copy: {self.*|0.*: result.*}}
  - {call: .enumerate, type: {result: list, result.*: list}, copy: {self.*: result.*.1}}
  - {call: .zip, type: {result: list, result.*: list}, copy: {self.*: result.*.0, 0.*: result.*.1}}
  - {call: [.filter, .take_while, .skip_while, .inspect], copy: {self.*: 0(0), self: result}}
  - {call: .find, copy: {self.*: 0(0)|result}}
  - {call: [.for_each, .try_for_each, .retain], copy: {self.*: 0(0)}}
  - {call: .any, copy: {self.*: 0(0), 0(): result}, refuse: {path: self}}
  - {call: .fold, copy: {0|1(): 1(0)|result, self.*: 1(1)}}
  # `map` is both an iterator's and an Option's, so its function gets the elements and the whole.
  - {call: [.map, .filter_map, .flat_map, .find_map], copy: {self|self.*: 0(0), 0(): result}}
  - {call: .and_then, copy: {self: 0(0), 0(): result}}
  - {call: [std::iter::once, std::iter::repeat], type: {result: list}, copy: {0: result.*}}

  # Threads, tasks and channels. Both ends of a channel are one list.
  - {call: [std::thread::spawn, std::thread::scope, tokio::task::spawn_blocking, actix_web::web::block, std::panic::catch_unwind], invoke: {function: 0}}
  - {call: [.spawn, .call_once], if: '0', invoke: {function: 0}}
  - {call: [tokio::spawn, tokio::task::spawn, futures::executor::block_on, actix_web::rt::spawn, .block_on], copy: {0: result}}
  - {call: tokio::time::timeout, copy: {1: result}}
  - {call: [ctor::ctor, ctor], invoke: {function: 0}}
  - {in: std::sync::mpsc, call: [channel, sync_channel, unbounded_channel, bounded, unbounded], type: {result: list, result.0: list}, copy: {result.0: result.1}}
  - {call: [.send, .try_send, .blocking_send, .unbounded_send], if: '0', copy: {0: self.*}}
  - {call: [.recv, .try_recv, .recv_timeout, .blocking_recv], copy: {self.*: result}}
  - {call: .try_iter, copy: {self: result}}

  # Readers and writers. One that only buffers another is that other. Without an argument, `read` and `write` lock.
  - {in: std::io, call: [BufReader::new, BufWriter::new, LineWriter::new, Cursor::new], copy: {0: result}}
  - {call: [.write, .write_all], if: '0', flow: {0: self.input}}
  - {call: [.read, .read_exact, .read_to_string, .read_to_end, .read_line], if: '0', flow: {self: 0|0.input}}
  - {call: [.read, .write], unless: '0', copy: {self: result}}
  - {call: std::io::split, type: {result: list}, copy: {0: result.0|result.1}}
  - {call: std::io::read_to_string, flow: {0: result}}
  - {call: std::io::copy, flow: {0: 1.write(0)}}

  # Formats.
  - {in: [serde_json, serde_yaml, toml], call: [to_string, to_string_pretty, to_vec, to_value, from_str, from_slice, from_value, from_reader, json!], flow: {args: result}}
  - {call: [json!, serde_urlencoded::from_str, urlencoding::decode, percent_encoding::percent_decode_str], flow: {args: result}}
  - {call: [serde_json::to_writer, serde_json::to_writer_pretty], flow: {1: 0.write(0)}}

  # Encodings, compression and ciphers.
  - {in: base64::engine::general_purpose, value: [STANDARD, STANDARD_NO_PAD, URL_SAFE, URL_SAFE_NO_PAD], type: {result: base64::Engine}}
  - {in: base64::prelude, value: [BASE64_STANDARD, BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE, BASE64_URL_SAFE_NO_PAD], type: {result: base64::Engine}}
  - {call: [base64::decode, base64::decode_config, base64::Engine::decode], unless: '1', text: {base64: 0}, decodes: 0}
  - {call: base64::decode_config, text: {base64: 0}, decodes: 0}
  - {call: base64::Engine::decode, if: '1', text: {base64: 1}, decodes: 1}
  - {call: [hex::decode, hex_literal::hex!], text: {hex: 0}, decodes: 0}
  - {call: [base64::encode, base64::Engine::encode, hex::encode], sanitizer: [shell, code, template, sql, url, html]}
  - {in: [flate2::read, flate2::bufread], call: [GzDecoder::new, ZlibDecoder::new, DeflateDecoder::new], decodes: 0}
  - {call: [zstd::decode_all, zstd::stream::decode_all, miniz_oxide::inflate::decompress_to_vec, miniz_oxide::inflate::decompress_to_vec_zlib], decodes: 0}
  - {call: .decrypt, if: '1', decodes: 1}
  - {call: .decrypt, unless: '1', decodes: 0}
  - {call: [.decrypt_vec, .decrypt_padded_vec_mut], decodes: 0}

  # Checksums.
  - {in: &digests [sha2::Sha256, sha2::Sha384, sha2::Sha512, sha1::Sha1, md5::Md5, blake3::Hasher], call: new, type: {result: digest::Digest}}
  - {in: digest::Digest, call: [update, chain_update, write, write_all], flow: {0: self.input}, copy: {self: result}}
  - {in: *digests, call: digest, digest: true, sanitizer: *injection}
  - {call: [digest::Digest::finalize, sha256::digest, md5::compute, blake3::hash, ring::digest::digest], digest: true, sanitizer: *injection}
