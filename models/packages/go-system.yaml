# Go: the environment, paths, files, processes and embedded interpreters.
language: go
aliases: {golang.org/x/sys/execabs: os/exec, golang.org/x/sys/unix: syscall}
rows:
  # The environment, and who runs the code.
  - {call: [os.Environ, syscall.Environ], source: {environment: result}}
  - {call: [os.Getenv, os.LookupEnv, syscall.Getenv], variable: 0}
  - {call: [os.ExpandEnv, github.com/mitchellh/go-homedir.Expand], text: {same: 0}}
  - {call: os.Hostname, source: {identity: result}}
  - {call: os/user.Current, type: {result: os/user.User}, source: {identity: result.Username|result.Name}}
  - {call: [os.UserHomeDir, github.com/mitchellh/go-homedir.Dir], value: os/user.User.HomeDir, constant: '~'}
  - {call: os.UserConfigDir, constant: ~/.config}
  - {call: os.UserCacheDir, constant: ~/.cache}
  - {call: os.TempDir, constant: /tmp}
  - {call: os.Getwd, constant: .}
  - {value: [os.PathSeparator, path/filepath.Separator], constant: /}

  # Paths. Joining and cleaning leave `..` only at the start, where a test of the prefix sees it.
  - {in: &paths [path, path/filepath], call: Join, text: {path: args}, resolves: true}
  - {in: *paths, call: [Abs, EvalSymlinks], text: {same: 0}, resolves: true}
  - {in: *paths, call: Clean, unless: &rooted '0=/[![:print:]]*', text: {same: 0}, resolves: true}
  - {in: *paths, call: Clean, if: *rooted, sanitizer: path}  # A slash, and then what is not constant.
  - {call: path/filepath.Rel, flow: {1: result}}
  - {in: *paths, call: [FromSlash, ToSlash], text: {same: 0}}
  - {in: *paths, call: Dir, text: {folder: 0}}
  - {in: *paths, call: [Base, Ext], sanitizer: path}
  - {call: [path/filepath.IsLocal, io/fs.ValidPath], check: {all: 0}}
  - {call: github.com/cyphar/filepath-securejoin.SecureJoin, sanitizer: path}
  - {call: path/filepath.Glob, type: {result: list}, copy: {0: result.*}}
  - {call: [path/filepath.Walk, path/filepath.WalkDir], copy: {0: 1(0)}, sink: {path: 0}}

  # Files. Only one that may be written keeps its name.
  - {call: [os.ReadFile, io/ioutil.ReadFile, os.Open, os.OpenFile], flow: {file(0): result}, sink: {path: 0}}
  - {call: [os.WriteFile, io/ioutil.WriteFile], flow: {1: file(0)}, sink: {path: 0}}
  - {call: [os.Create, os.OpenFile], type: {result: os.File}, copy: {0: result.name}, sink: {path: 0}}
  - {call: [os.CreateTemp, io/ioutil.TempFile], type: {result: os.File}, copy: {result.temporary: result.name}}
  - {value: os.File.temporary, call: [os.MkdirTemp, io/ioutil.TempDir], constant: '/tmp/{file}'}
  - {call: os.File.Name, copy: {self.name: result}}
  - {in: os.File, call: [Write, WriteString, WriteAt, ReadFrom], flow: {0: file(self.name)}}
  - {call: [os.Rename, os.Link, os.Symlink], flow: {file(0): file(1)}, sink: {path: 0|1}}
  - {call: [os.Remove, os.RemoveAll, os.Mkdir, os.MkdirAll, os.ReadDir, os.Truncate, os.Chmod, os.Chown, io/ioutil.ReadDir], sink: {path: 0}}
  - {call: [os.Stat, os.Lstat, os.IsNotExist, os.Setenv, os.Exit]}
  - {call: &embeds ['#embed', embed.FS.ReadFile, embed.FS.Open], text: {path: [callee.folder, 0]}, flow: {file(result): result}}
  - {in: *embeds, value: folder, constant: '{folder}'}

  # Processes. The command starts where it is run, and `$stdin` is what has been put in place of standard input.
  - {call: os/exec.Command, type: {result: os/exec.Cmd}, copy: {list0: result.Args}}
  - {call: os/exec.CommandContext, type: {result: os/exec.Cmd}, copy: {list1: result.Args}}
  - {call: os/exec.LookPath, text: {same: 0}}
  - {call: os/exec.Cmd.StdinPipe, type: {result: bytes.Buffer}, copy: {result: self.Stdin}}
  - {in: os/exec.Cmd, call: [StdoutPipe, StderrPipe], copy: {self.output: result}}
  - {in: os/exec.Cmd, call: [Run, Start], start: {words: self.Args, input: self.Stdin|$stdin, output: self.output|self.Stdout.Write(0)}}
  - {in: os/exec.Cmd, call: [Output, CombinedOutput], start: {words: self.Args, input: self.Stdin, output: result}}
  - {call: os/exec.Cmd.Wait}
  - {in: [github.com/creack/pty, github.com/kr/pty], call: [Start, StartWithSize], type: {result: bytes.Buffer}, start: {words: 0.Args, input: result.input}}
  - {call: [syscall.Exec, syscall.ForkExec, os.StartProcess], start: {words: 1, input: $stdin|2.Files.*}, sink: {program: 0, code: file(0)}}
  - {call: [syscall.Dup2, syscall.Dup3], flow: {0: $stdin}}
  - {call: plugin.Open, sink: {code: file(0), program: 0}}
  - {call: [C.system, C.popen], sink: {shell: 0}, evaluate: {shell: 0}}
  - {call: C.CString, text: {same: 0}}
  - {in: [github.com/alessio/shellescape, al.essio.dev/pkg/shellescape], call: [Quote, QuoteCommand], sanitizer: shell}
  - {call: github.com/kballard/go-shellquote.Join, sanitizer: shell}
  - {call: golang.org/x/sys/windows/registry.OpenKey, type: {result: golang.org/x/sys/windows/registry.Key}, copy: {1: result.name}}
  - {call: golang.org/x/sys/windows/registry.Key.SetStringValue, if: 'self.name=*[Cc]urrent[Vv]ersion*[Rr]un*', sink: {startup: args}}

  # Interpreters.
  - {call: github.com/dop251/goja.New, type: {result: github.com/dop251/goja.Runtime}}
  - {call: github.com/dop251/goja.Runtime.RunString, sink: {code: 0}}
  - {in: github.com/dop251/goja, call: [Runtime.RunScript, Compile, MustCompile], sink: {code: 1}}
  - {call: github.com/robertkrimen/otto.New, type: {result: github.com/robertkrimen/otto.Otto}}
  - {in: github.com/robertkrimen/otto, call: [Run, Otto.Run, Otto.Eval], sink: {code: 0}}
  - {call: github.com/yuin/gopher-lua.NewState, type: {result: github.com/yuin/gopher-lua.LState}}
  - {in: github.com/yuin/gopher-lua.LState, call: [DoString, LoadString], sink: {code: 0}}
  - {call: github.com/yuin/gopher-lua.LState.DoFile, sink: {code: file(0), path: 0}}
  - {call: github.com/traefik/yaegi/interp.New, type: {result: github.com/traefik/yaegi/interp.Interpreter}}
  - {call: [github.com/traefik/yaegi/interp.Interpreter.Eval, github.com/d5/tengo.NewScript], sink: {code: 0}}
  - {in: [github.com/expr-lang/expr, github.com/antonmedv/expr], call: [Eval, Compile], sink: {code: 0}}
  - {call: rogchap.com/v8go.NewContext, type: {result: rogchap.com/v8go.Context}}
  - {call: rogchap.com/v8go.Context.RunScript, sink: {code: 0}}
