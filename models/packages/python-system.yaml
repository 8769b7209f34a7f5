# Python: the environment, paths, files and processes. A path object is its text.
language: python
aliases: {posixpath: os.path, ntpath: os.path, posix: os, nt: os, pathlib2: pathlib, subprocess32: subprocess, _winreg: winreg, aiofiles.os: os}
rows:
  # The environment, and who runs the code.
  - {value: [os.environ, os.environb], environment: result, type: {result: os.Environment}}
  - {call: [os.getenv, os.getenvb, os.Environment.get, os.Environment.pop, os.Environment.setdefault], variable: 0|key, copy: {1|default: result}}
  - {call: [dotenv.dotenv_values], source: {store: result}}
  - {call: [socket.gethostname, socket.getfqdn, platform.node, getpass.getuser, os.getlogin], source: {identity: result}}
  - {call: [os.uname, platform.uname], type: {result: types.Record}, source: {identity: result.1|result.node|result.nodename}}
  - {call: pwd.getpwuid, type: {result: types.Record}, source: {identity: result.0|result.pw_name}}
  - {in: browser_cookie3, call: [load, chrome, chromium, firefox, edge, brave, opera, safari], source: {store: result}}

  # Paths.
  - {call: os.path.join, text: {path: args}}
  - {call: os.path.dirname, text: {folder: 0}}
  - {in: os.path, call: [expanduser, expandvars, normpath, normcase, relpath], text: {same: 0}}
  - {in: os.path, call: [abspath, realpath], text: {same: 0}, resolves: true}
  - {in: os.path, call: [split, splitext], flow: {0: result}}
  - {call: [.with_suffix, .with_stem], text: {concat: all}}
  - {call: os.path.basename, sanitizer: path}
  - {in: os.path, call: [exists, isfile, isdir, islink, isabs, getsize, getmtime]}
  - {in: os.path, call: [commonpath, commonprefix], flow: {0: result}}
  - {in: pathlib, call: [Path, PurePath, PosixPath, PurePosixPath, WindowsPath], text: {path: args}, type: {result: pathlib.Path}}
  - {call: pathlib.Path.home, constant: '~', type: {result: pathlib.Path}}
  - {call: [os.getcwd, pathlib.Path.cwd], constant: .}
  - {call: tempfile.gettempdir, constant: /tmp}
  - {value: pathlib.Path.name, sanitizer: path}
  - {value: .parent, text: {folder: self}}
  - {call: .joinpath, text: {path: all}}
  - {call: .with_name, text: {path: [self.parent, 0]}}
  - {call: [.expanduser, .absolute], text: {same: self}}
  - {call: .resolve, text: {same: self}, resolves: true}
  - {call: [.is_relative_to, .relative_to], check: {path: self}, against: 0, flow: {self: result}}
  - {call: [.exists, .is_file, .is_dir, .stat, .chmod, os.chmod, os.stat]}
  - {call: [glob.glob, glob.iglob], type: {result: list}, copy: {0: result.*}}
  - {call: [.glob, .rglob, .iterdir], type: {result: types.Record}, text: {path: all}, copy: {result: result.*}}
  - {call: [os.listdir, os.scandir], sink: {path: 0}}
  - {call: os.walk, type: {result: list, result.*: list}, copy: {0: result.*.0}}

  # Files.
  - call: &open [open, io.open, codecs.open, gzip.open, bz2.open, lzma.open, aiofiles.open, os.fdopen]
    type: {result: io.File}
    copy: {0|file: result.#path}
    sink: {path: 0|file}
  - {call: *open, unless: ['1=*([bt])[wax]*([bt])', 'mode=*([bt])[wax]*([bt])'], flow: {file(0|file): result}}
  - {call: *open, if: '1|mode=*([rbt])[wax+]*([bt+])', flow: {result.input: file(0|file)}}
  - {call: os.open, text: {same: 0}, sink: {path: 0}}
  - {call: .open, type: {result: io.File}, copy: {self: result.#path}, sink: {path: self}}
  - {call: .open, unless: ['0=[wax]*([bt])', 'mode=[wax]*([bt])'], flow: {file(self): result}}
  - {call: .open, if: '0|mode=*([rbt])[wax+]*([bt+])', flow: {result.input: file(self)}}
  - {value: io.File.name, copy: {self.#path: result}}
  - {call: os.write, flow: {1: file(0)}}
  - {call: os.read, flow: {0|file(0): result}}
  - {call: [.read_text, .read_bytes], flow: {file(self): result}, sink: {path: self}}
  - {call: [.write_text, .write_bytes], flow: {0: file(self)}, sink: {path: self}}
  - {call: [.unlink, .rmdir, .mkdir, .touch], sink: {path: self}}
  - {in: os, call: [remove, unlink, rmdir, removedirs, mkdir, makedirs], sink: {path: 0}}
  - {call: shutil.rmtree, sink: {path: 0}}
  - call: [shutil.copy, shutil.copy2, shutil.copyfile, shutil.copytree, shutil.move, os.rename, os.replace, os.symlink, os.link]
    flow: {file(0|src): file(1|dst)}
    sink: {path: 0|1|src|dst}
    copy: {1|dst: result}
  - {call: shutil.copyfileobj, flow: {0: 1.write(0)}}
  - {call: shutil.which, text: {same: 0}}
  - {in: tempfile, call: [NamedTemporaryFile, TemporaryFile], type: {result: io.File}, copy: {result.path: result.#path}, flow: {result.input: file(result.path)}}
  - {value: io.File.path, constant: '/tmp/{file}'}
  - {in: tempfile, call: [mktemp, mkdtemp, TemporaryDirectory], constant: '/tmp/{file}'}
  - {call: tempfile.mkstemp, type: {result: io.File}, copy: {result.path: result.0|result.1}}
  - {in: io, call: [StringIO, BytesIO], type: {result: io.Buffer}, flow: {0: result.input}}
  - {in: io, call: [TextIOWrapper, BufferedReader, BufferedWriter], copy: {0: result}}
  - {call: contextlib.closing, copy: {0: result}}
  - {call: .enter_context, copy: {0: result}}
  - {call: [.write, .writelines], flow: {0: self.input}}
  - {call: [.read, .readline, .readlines, .getvalue], flow: {self: result}}
  - {call: print, if: file, flow: {0|1|2|3: file.write(0)}}
  - {call: print}

  # Processes. `$stdin` is whatever has been put in place of this process's own descriptors.
  - {call: os.dup2, flow: {0: $stdin}}
  - {call: os.system, sink: {shell: 0|command}, evaluate: {shell: 0|command}}
  - {call: [os.popen, subprocess.getoutput, subprocess.getstatusoutput, commands.getoutput], sink: {shell: 0}, evaluate: {shell: 0, output: result}}
  - in: subprocess
    call: &runs [run, call, check_call, Popen]
    type: {result: subprocess.Popen, result.stdin: io.Buffer}
  - in: subprocess
    call: *runs
    unless: shell
    start: {words: 0|=args, input: &input input|stdin|stdin.fileno()|result.stdin.input, output: &output result.stdout|stdout.write(0)}
  - {in: subprocess, call: *runs, if: shell, sink: {shell: 0|=args}, evaluate: {shell: 0|=args, input: *input, output: *output}}
  - {call: subprocess.check_output, unless: shell, start: {words: 0|=args, input: input|stdin, output: result}}
  - {call: subprocess.check_output, if: shell, sink: {shell: 0|=args}, evaluate: {shell: 0|=args, input: input|stdin, output: result}}
  - {call: subprocess.Popen.communicate, type: {result: list}, flow: {0|input: self.stdin.input, self.stdout: result.0}}
  - {in: subprocess.Popen, call: [wait, poll, kill, terminate]}
  - {in: asyncio, call: [create_subprocess_shell, create_subprocess_exec], type: {result: subprocess.Popen, result.stdin: io.Buffer}}
  - {call: asyncio.create_subprocess_shell, sink: {shell: 0}, evaluate: {shell: 0, input: *input, output: *output}}
  - {call: asyncio.create_subprocess_exec, start: {words: 0.., input: *input, output: *output}}
  - {call: pty.spawn, start: {words: 0, output: result}}
  - {in: os, call: [execv, execve, execvp, execvpe, posix_spawn, posix_spawnp], start: {words: 1, output: result}, sink: {program: 0, code: file(0)}}
  - {in: os, call: [execl, execle, execlp, execlpe], start: {words: [0, 2..], output: result}}
  - {in: os, call: [spawnv, spawnve, spawnvp], start: {words: 2, output: result}, sink: {program: 1, code: file(1)}}
  - {in: os, call: [spawnl, spawnle, spawnlp], start: {words: [1, 3..], output: result}}
  - {call: os.startfile, start: {words: 0}}
  - {call: [pexpect.spawn, pexpect.run, invoke.run], sink: {shell: 0}, evaluate: {shell: 0, output: result}}
  - {call: paramiko.SSHClient.exec_command, sink: {shell: 0}}

  # What starts by itself later.
  - {in: winreg, call: [OpenKey, OpenKeyEx, CreateKey, CreateKeyEx], text: {same: 1}}
  - {in: winreg, call: [SetValue, SetValueEx], if: '0=*[Cc]urrent[Vv]ersion*[Rr]un*', sink: {startup: args}}
  - {in: crontab.CronTab, call: [write, write_to_user], sink: {startup: self}}
