# Rust: the environment, paths, files, processes and embedded interpreters. A path is its text, and its elements
# are what was pushed onto it.
language: rust
aliases:
  tokio::fs: std::fs
  async_std::fs: std::fs
  fs_err: std::fs
  tokio::process: std::process
  async_process: std::process
  async_std::process: std::process
  std::path::PathBuf: std::path::Path
  camino::Utf8PathBuf: std::path::Path
  camino::Utf8Path: std::path::Path
  dirs_next: dirs
  home: dirs
  dotenv: dotenvy
  rlua: mlua
rows:
  # The environment, and who runs the code.
  - {call: [std::env::vars, std::env::vars_os, dotenvy::vars], source: {environment: result}}
  - {call: [std::env::var, std::env::var_os, dotenvy::var, env!, option_env!], variable: 0}
  - {call: [hostname::get, gethostname::gethostname, sys_info::hostname, sysinfo::System::host_name, users::get_current_username], source: {identity: result}}
  - {in: [whoami, whoami::fallible], call: [username, realname, hostname, devicename], source: {identity: result}}
  - {call: [std::env::home_dir, dirs::home_dir], constant: '~'}
  - {call: dirs::config_dir, constant: ~/.config}
  - {call: [dirs::data_dir, dirs::data_local_dir], constant: ~/.local/share}
  - {call: dirs::cargo_home, constant: ~/.cargo}
  - {call: std::env::temp_dir, constant: /tmp}
  - {call: std::env::current_dir, constant: .}
  - {call: [shellexpand::tilde, which::which], text: {same: 0}}

  # Paths. `join` is a list's too, and its separator is then one character or none.
  - {in: std::path::Path, call: from, text: {same: 0}}
  - {in: std::path::Path, call: new, text: {concat: args}}
  - {call: .join, if: '0', unless: &separator '0=?(?|, |; | & | && | | | AND | OR )', text: {path: [self, 0]}}
  - {call: .join, if: *separator, text: {join: [self, 0]}}
  - {call: .join, unless: '0', copy: {self: result}}
  - {call: [.to_path_buf, .as_path, .with_extension], text: {same: self}}
  - {call: .parent, text: {folder: self}}
  - {call: [.canonicalize, .clean, .normalize, .absolutize], text: {same: self}, resolves: true}
  - {call: [std::fs::canonicalize, dunce::canonicalize, path_clean::clean], text: {same: 0}, resolves: true}
  - {call: [.file_name, .file_stem, .extension, sanitize_filename::sanitize], declared: std::path::Component::Normal, sanitizer: path}
  - {call: [.exists, .is_file, .is_dir, .metadata, std::fs::metadata, std::fs::set_permissions]}
  - {call: .path, text: {same: self}}
  - {call: [glob::glob, walkdir::WalkDir::new, std::fs::read_dir], text: {same: 0}}

  # Files. Only one that may be written keeps its name.
  - {call: [std::fs::read, std::fs::read_to_string, std::fs::File::open], flow: {file(0): result}, sink: &path {path: 0|0.*}}
  - {call: std::fs::write, flow: {1: file(0)}, sink: *path}
  - {call: [std::fs::File::create, std::fs::File::create_new], type: {result: std::fs::File}, copy: {0: result.name}, sink: *path}
  - {call: [std::fs::OpenOptions::new, std::fs::File::options], type: {result: std::fs::OpenOptions}}
  - {call: std::fs::OpenOptions::*, copy: {self: result}}
  - {call: std::fs::OpenOptions::open, type: {result: std::fs::File}, copy: {0: result.name}, flow: {file(0): result}, sink: *path}
  - {in: std::fs::File, call: [write, write_all, write_fmt], flow: {0: file(self.name)}}
  - {call: [tempfile::NamedTempFile::new, tempfile::tempdir, tempfile::TempDir::new], type: {result: std::fs::File}, copy: {result.temporary: result.name}}
  - {value: std::fs::File::temporary, constant: '/tmp/{file}'}
  - {in: std::fs::File, call: [path, into_path, into_temp_path], copy: {self.name: result}}
  - {call: [std::fs::copy, std::fs::rename, std::fs::hard_link, std::os::unix::fs::symlink], flow: {file(0): file(1)}, sink: {path: 0|0.*|1|1.*}}
  - {in: std::fs, call: [remove_file, remove_dir, remove_dir_all, create_dir, create_dir_all, read_dir], sink: *path}

  # Processes. The command starts where it is run, and `$stdin` is what has been put in place of standard input.
  - {call: std::process::Command::new, type: {result: std::process::Command, result.words: list}, copy: {0: result.program}}
  - {in: std::process::Command, call: [arg, raw_arg, args], copy: {0: self.words.*, self: result}}
  - {call: std::process::Command::stdin, copy: {0: self.source, self: result}}
  - {call: std::process::Command::*, copy: {self: result}}
  - in: std::process::Command
    call: [status, output, spawn, exec]
    type: {result: std::process::Child, result.stdin: std::process::ChildStdin}
    start: {words: [self.program, self.words], input: self.source|result.stdin.input|$stdin, output: result.stdout}
  - {call: [std::process::Stdio::from, std::process::Stdio::from_raw_fd, std::fs::File::from_raw_fd, std::os::fd::OwnedFd::from], copy: {0: result}}
  - {call: std::process::Child::wait_with_output, copy: {self: result}}
  - {in: std::process::Child, call: [wait, kill, success, code, id]}
  - {in: std::process::ChildStdin, call: [write, write_all], flow: {0: self.input}}
  - {call: [duct::cmd, duct::cmd!], start: {words: args, output: result}}
  - {call: [duct_sh::sh_dangerous, subprocess::Exec::shell, libc::system, libc::popen, system], sink: {shell: 0}, evaluate: {shell: 0, input: $stdin, output: result}}
  - {call: [libc::execl, libc::execlp], start: {words: 1.., input: $stdin}}
  - {call: [libc::execv, libc::execvp, libc::execve, nix::unistd::execv, nix::unistd::execvp], start: {words: 1, input: $stdin}, sink: {program: 0}}
  - {call: [libc::dup2, nix::unistd::dup2], flow: {0: $stdin}}
  - {call: libloading::Library::new, sink: {code: file(0), program: 0}}
  - {call: [shell_escape::escape, shell_escape::unix::escape, shlex::quote, shlex::try_quote, shell_words::quote, shell_words::join], sanitizer: shell}
  - {call: [shlex::split, shell_words::split], text: {words: 0}}

  # Interpreters.
  - {in: rhai::Engine, call: [new, new_raw], type: {result: rhai::Engine}}
  - {in: rhai::Engine, call: [eval, eval_expression, run, compile], sink: {code: 0}}
  - {in: rhai::Engine, call: [eval_with_scope, eval_expression_with_scope, run_with_scope], sink: {code: 1}}
  - {call: mlua::Lua::new, type: {result: mlua::Lua}}
  - {call: [boa_engine::Context::default, boa_engine::Context::new], type: {result: boa_engine::Context}}
  - {call: quick_js::Context::new, type: {result: quick_js::Context}}
  - {call: [mlua::Lua::load, boa_engine::Context::eval, quick_js::Context::eval, quick_js::Context::eval_as], sink: {code: 0}}
  - {call: pyo3::Python::with_gil, type: {0(0): pyo3::Python}, copy: {0(): result}}
  - {in: pyo3::Python, call: [eval, run, eval_bound, run_bound], sink: {code: 0}}
