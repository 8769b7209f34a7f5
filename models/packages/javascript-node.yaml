# Node's standard library, apart from the network, and the packages that stand in for it. See docs/libraries.md.
# A stream is the data that it gives, and keeps what is written to it in `input`. An event's values are in `#events`.
language: javascript
aliases:
  fs.promises: fs
  graceful-fs: fs
  fs-extra: fs
  original-fs: fs
  path.posix: path
  path.win32: path
  pathe: path
  upath: path
  buffer.Buffer: Buffer
  buffer.atob: atob
  safe-buffer: buffer
  url.URL: URL
  url.URLSearchParams: URLSearchParams
  util.TextDecoder: TextDecoder
  timers.setTimeout: setTimeout
  stream.promises: stream
  readline.promises: readline
  events.EventEmitter: events
  node-pty: pty
  fs.default: fs
  os.default: os
  path.default: path
  child_process.default: child_process
rows:
  # The process and the machine.
  - {value: [process.env, import.meta.env, Bun.env], environment: result, source: {environment: result.#keys}}
  - {call: Deno.env.get, variable: 0}
  - {call: Deno.env.toObject, environment: result}
  - {value: [process.execPath, process.argv0], constant: node}
  - {call: process.cwd, constant: .}
  - {call: [write, on], in: [process.stdout, process.stderr]}
  - {call: [on, once], in: process, flow: {$nothing: 1(0)}, later: true}
  - {call: process.dlopen, sink: {code: file(1)}}
  - {call: process.getBuiltinModule, import: 0}
  - {call: module.createRequire, type: {result: require}}
  - {call: os.homedir, constant: '~'}
  - {call: os.tmpdir, constant: /tmp}
  - {call: os.hostname, source: {identity: result}}
  - {call: os.userInfo, type: {result: builtin.User}, source: {identity: result.username}}
  - {value: builtin.User.homedir, constant: '~'}

  # Events. Those that follow from starting some work run when that does, and others only when something asks.
  - {call: &on [.on, .once, .addListener, .prependListener, .addEventListener], copy: {self: result}}
  - {call: *on, if: &work '0=@(data|end|close|finish|response|connect|secureConnect|open|readable|exit|line)',
     copy: {self.#events.<0>: 1(0), self.#seconds.<0>: 1(1)}}
  - {call: *on, unless: *work, copy: {self.#events.<0>: 1(0), self.#seconds.<0>: 1(1)}, later: true}
  - {call: *on, if: 0=data, flow: {self.input: 1(0)}}
  - {call: .emit, copy: {1: self.#events.<0>, 2: self.#seconds.<0>}}
  - {call: events, type: {result: builtin.Record}}

  # Streams.
  - {call: [.write, .end], copy: {0: self.input}, flow: {$nothing: 0(0)|1(0)}}
  - {call: .pipe, flow: {self: 0.write(0)}, copy: {0: result}}
  - {call: .pipeTo, flow: {self: 0.input}}
  - {call: [stream.pipeline, pump], flow: {0: 1.write(0), 1: 2.write(0), 2: 3.write(0), 3: 4.write(0),
     $nothing: 2(0)|3(0)|4(0)}}
  - {call: [.setEncoding, .setTimeout, .setNoDelay, .setKeepAlive, .resume, .pause, .unref], copy: {self: result}}
  - {call: [Readable, Writable, Duplex, Transform, PassThrough], in: stream, type: {result: builtin.Record},
     flow: {result.input: 0.write(0)|0.transform(0)}}
  - {call: [from, fromWeb, toWeb], in: [stream.Readable, stream.Writable], copy: {0: result}}
  - {call: readline.createInterface, flow: {0.input|0.#keys: result}}

  # Bytes.
  - {call: &buffers [Buffer, Buffer.from], if: 1=base64*, decodes: 0, text: {base64: 0}}
  - {call: *buffers, if: 1=hex, decodes: 0, text: {hex: 0}}
  - {call: *buffers, unless: 1=@(hex|base64*), text: {same: 0}}
  - {call: *buffers, if: 0.0, unless: '1', decodes: 0}
  - {call: Buffer.concat, flow: {0: result}}
  - {call: [Buffer.byteLength, Buffer.isBuffer, Buffer.alloc]}
  - {call: [gunzipSync, inflateSync, inflateRawSync, unzipSync, brotliDecompressSync, zstdDecompressSync, gunzip,
     inflate,
            inflateRaw, unzip, brotliDecompress], in: zlib, decodes: 0, copy: {result: 1(1)|2(1)}}
  - {call: [gzip, deflate, deflateRaw, brotliCompress], in: zlib, flow: {0: result|1(1)|2(1)}}
  - {call: [createGunzip, createInflate, createUnzip, createBrotliDecompress, createGzip, createDeflate], in: zlib,
     type: {result: builtin.Record}}
  - {call: [pako.inflate, pako.ungzip, pako.inflateRaw, fflate.gunzipSync, fflate.inflateSync, lz-string.decompress,
            lz-string.decompressFromBase64, js-base64.decode, js-base64.Base64.decode, base-64.decode,
            crypto-js.AES.decrypt,
            crypto-js.enc.Base64.parse], decodes: 0}

  # Cryptography. A keyed hash or a signature does not give its key away.
  - {call: [createHash, createHmac], in: crypto, type: {result: crypto.Hash}}
  - {call: crypto.Hash.update, copy: {0: self.input, self: result}}
  - {call: [digest, read], in: crypto.Hash, digest: true, flow: {self.input: result}}
  - {call: [crypto.hash, crypto.subtle.digest], digest: true, flow: {1: result}}
  - {call: [createCipher, createCipheriv], in: crypto, type: {result: crypto.Cipher}}
  - {call: crypto.Cipher.update, flow: {0: result}}
  - {call: [createDecipher, createDecipheriv], in: crypto, type: {result: crypto.Decipher}}
  - {call: crypto.Decipher.update, decodes: 0}
  - {call: [crypto.privateDecrypt, crypto.publicDecrypt], decodes: 1}
  - {call: crypto.subtle.decrypt, decodes: 2}
  - {call: [crypto.sign, crypto.createSign, crypto.randomBytes, crypto.randomUUID, crypto.Cipher.final,
     crypto.Decipher.final]}
  - {call: jsonwebtoken.sign, flow: {0: result}}
  - {call: jsonwebtoken.verify, flow: {$nothing: 2(0)|3(0)}}

  # Utilities.
  - {call: [util.promisify, util.deprecate, util.callbackify, pify, bluebird.promisify, bluebird.promisifyAll],
     copy: {0: result}}
  - {call: [util.inherits, inherits], spread: {1.prototype: 0.prototype}}
  - {call: util.format, text: {format: args}}
  - {call: [url.fileURLToPath, url.pathToFileURL, url.parse], text: {same: 0}}
  - {call: [querystring.parse, querystring.unescape, qs.parse, cookie.parse, js-yaml.load, yaml.parse, ini.parse,
     dotenv.parse,
            util.inspect, path.relative, path.format, stream.consumers.text, stream.consumers.json,
            stream.consumers.buffer],
     flow: {args: result}}
  - {call: [querystring.stringify, querystring.escape, qs.stringify, URLSearchParams.toString], sanitizer: url}
  - {call: [vm.runInThisContext, vm.runInNewContext, vm.runInContext, vm.Script, vm.compileFunction,
     vm.SourceTextModule,
            vm2.VM.run, vm2.NodeVM.run, safe-eval, node-serialize.unserialize], sink: {code: 0},
            evaluate: {javascript: 0}}
  - {call: worker_threads.Worker, if: 1.eval, sink: {code: 0}, evaluate: {javascript: 0}}
  - {call: worker_threads.Worker, unless: 1.eval, sink: {code: file(0)}, load: {javascript: 0}}

  # Paths.
  - {call: [path.join, path.resolve], text: {path: args}, resolves: true}
  - {call: [path.normalize, fs.realpath, fs.realpathSync], text: {same: 0}, resolves: true}
  - {call: path.dirname, text: {folder: 0}}
  - {call: [path.basename, path.extname, sanitize-filename, filenamify], sanitizer: path}
  - {call: path.parse, type: {result: builtin.Record}, flow: {0: result.dir|result.root}}
  - {value: path.sep, constant: /}
  - {call: [untildify, expand-tilde], text: {same: 0}}

  # Files. A descriptor stands for its path.
  - {call: [readFile, readFileSync, createReadStream, readJson, readJsonSync, readJSON, readJSONSync], in: fs,
     sink: {path: 0}, flow: {file(0): result}, copy: {result: 1(1)|2(1)}}
  - {call: [writeFile, writeFileSync, appendFile, appendFileSync, outputFile, outputFileSync, writeJson, writeJsonSync,
            outputJson, outputJsonSync], in: fs, sink: {path: 0}, flow: {1: file(0), $nothing: 2(0)|3(0)}}
  - {call: [writeFile, writeFileSync], in: fs, if: 2|2.encoding=@(base64*|hex), decodes: 1, flow: {result: file(0)}}
  - {call: fs.createWriteStream, sink: {path: 0}, type: {result: builtin.Record}, flow: {result.input: file(0)}}
  - {call: [open, openSync], in: fs, sink: {path: 0}, type: {result: fs.FileHandle}, text: {same: 0},
     copy: {result: 2(1)|3(1)}}
  - {call: [write, writeSync], in: fs, flow: {1: file(0)}}
  - {call: [read, readSync], in: fs, flow: {file(0): 1}}
  - {call: [readFile, createReadStream, readLines], in: fs.FileHandle, flow: {file(self): result}}
  - {call: [write, writeFile, appendFile], in: fs.FileHandle, flow: {0: file(self)}}
  - {call: [copyFile, copyFileSync, cp, cpSync, copy, copySync, rename, renameSync, move, moveSync, link, linkSync,
     symlink,
            symlinkSync], in: fs, sink: {path: 0|1}, flow: {file(0): file(1), $nothing: 2(0)|3(0)}}
  - {call: [readdir, readdirSync, opendir, opendirSync, unlink, unlinkSync, rm, rmSync, rmdir, rmdirSync, remove,
     removeSync,
            mkdir, mkdirSync, ensureDir, ensureDirSync, emptyDir, emptyDirSync, truncate, truncateSync, chmod,
            chmodSync, chown,
            chownSync], in: fs, sink: {path: 0}, flow: {$nothing: 1(0)|2(0)}}
  - {call: [exists, existsSync, access, accessSync, stat, statSync, lstat, lstatSync, pathExists, close, closeSync],
     in: fs,
     flow: {$nothing: 1(0)|2(0)}}
  - {call: [rimraf, rimraf.sync, mkdirp, mkdirp.sync], sink: {path: 0}, flow: {$nothing: 1(0)}}
  - {call: [write-file-atomic, write-file-atomic.sync], sink: {path: 0}, flow: {1: file(0)}}

  # Archives.
  - {call: [tar.x, tar.extract], type: {result: builtin.Record}, flow: {result.input|file(0.file): file(0.cwd|0.C)}}
  - {call: [tar.c, tar.create], flow: {file(1.*): result|file(0.file)}}
  - {call: tar-fs.extract, type: {result: builtin.Record}, flow: {result.input: file(0)}}
  - {call: tar-fs.pack, flow: {file(0): result}}
  - {call: unzipper.Extract, type: {result: builtin.Record}, flow: {result.input: file(0.path)}}
  - {call: extract-zip, flow: {file(0): file(1.dir)}}
  - {call: decompress, flow: {0|file(0): file(1)}}
  - {call: adm-zip, type: {result: adm-zip.Archive}, flow: {0|file(0): result.input}}
  - {call: [addLocalFile, addLocalFolder], in: adm-zip.Archive, flow: {file(0): self.input}}
  - {call: [extractAllTo, writeZip], in: adm-zip.Archive, flow: {self.input: file(0)}}
  - {call: archiver, type: {result: archiver.Archive}}
  - {call: [file, directory], in: archiver.Archive, flow: {file(0): self.input}, copy: {self: result}}

  # Processes. The word after a program's name may be its options instead of its arguments.
  - {call: [exec, spawn, execFile, fork], in: child_process,
     type: {result: builtin.Record, result.stdin: builtin.Record}}
  - {call: [child_process.exec, shelljs.exec], sink: {shell: 0},
     evaluate: {shell: 0, input: result.stdin.input, output: result.stdout|1(1)|2(1)}}
  - {call: child_process.execSync, sink: {shell: 0}, evaluate: {shell: 0, input: 1.input, output: result}}
  - {call: &starts [child_process.spawn, child_process.execFile, child_process.spawnSync, cross-spawn,
     cross-spawn.spawn,
                    cross-spawn.sync, execa, execa.execa, execa.sync, execa.execaSync],
     unless: [&options 1.stdio|1.cwd|1.env|1.input|1.encoding|1.detached, &shell 1.shell|2.shell],
     start: {words: [0, 1], input: [result.stdin.input, 2.input, 2.stdio.0], output: result.stdout|2(1)|3(1)}}
  - {call: *starts, if: *options, unless: *shell,
     start: {words: 0, input: [result.stdin.input, 1.input, 1.stdio.0], output: result.stdout|2(1)}}
  - {call: [cross-spawn, cross-spawn.spawn, cross-spawn.sync, child_process.spawnSync, execa, execa.execa, execa.sync,
            execa.execaSync, shelljs.exec], type: {result: builtin.Record, result.stdin: builtin.Record}}
  - {call: child_process.execFileSync, unless: [*options, *shell],
     start: {words: [0, 1], input: 2.input, output: result}}
  - {call: child_process.execFileSync, if: *options, unless: *shell, start: {words: 0, input: 1.input, output: result}}
  - {call: *starts, if: 1.shell, sink: {shell: 0},
     evaluate: {shell: 0, input: result.stdin.input, output: result.stdout}}
  - {call: *starts, if: 2.shell, sink: {shell: 0|1},
     start: {words: [0, 1], input: result.stdin.input, output: result.stdout}}
  - {call: child_process.execFileSync, if: *shell, sink: {shell: 0|1.0}, evaluate: {shell: 0, output: result}}
  - {call: [execa.command, execa.commandSync, execa.execaCommand, execa.execaCommandSync], sink: {program: 0},
     evaluate: {shell: 0, output: result.stdout}}
  - {call: [child_process.fork, execa.execaNode], sink: {code: file(0), program: 0}, load: {javascript: 0}}
  - {call: pty.spawn, type: {result: builtin.Record}, start: {words: [0, 1], input: result.input}}
  - {call: sudo-prompt.exec, sink: {shell: 0}, evaluate: {shell: 0}}
  - {call: [shell-quote.quote, shell-escape, shescape.quote, shescape.Shescape.quote, shlex.quote, shlex.join],
     sanitizer: shell}
