# What programs do, whether a shell or a library starts them. `self` is standard input and `result` standard output.
# Positions count the words that are not options; `rest` is the command that a wrapper such as sudo is given.
# A program without a row passes its input and arguments to its output. See docs/libraries.md.
language: shell
aliases: {nodejs: node, pypy: python, py: python, ncat: nc, netcat: nc, pwsh: powershell, gzcat: zcat}
rows:
  # What the shell's own syntax is lowered to.
  - {call: command, syntax: true, start: {words: 0.., input: self, output: result}}
  - {call: variable, syntax: true, variable: 0}
  - {call: read-file, syntax: true, flow: {file(0): result}}
  - {call: write-file, syntax: true, flow: {1: file(0)}}
  - {call: process-file, syntax: true, flow: {0: file(result)}}

  # Shells and interpreters.
  - {call: &shells [sh, bash, zsh, dash, ksh, ash, csh, tcsh, fish], if: -c, sink: {shell: -c},
     evaluate: {shell: -c, input: self, output: result}}
  - {call: *shells, unless: [-c, '0'], sink: {shell: self}, evaluate: {shell: self, output: result}}
  - {call: *shells, if: [-s, '0'], unless: -c, sink: {shell: self}}
  - {call: *shells, unless: [-c, -s], sink: {shell: file(0)}, load: {shell: 0, input: self, output: result}}
  - {call: source, sink: {shell: file(0)}, load: {shell: 0, input: self, output: result}}
  - {call: eval, sink: {shell: args},  evaluate: {shell: 0, input: self, output: result}}
  - {call: cmd, if: 0=/@(c|C|k|K|d|s), sink: {shell: 1..}, evaluate: {shell: 1, input: self, output: result}}
  - {call: cmd, unless: '0', sink: {shell: self}}
  - {call: powershell, if: -c|-Command|-command, sink: {shell: args}, evaluate: {shell: -c|-Command|-command, output: result}}
  - {call: powershell, if: -File|-file, sink: {shell: file(-File|-file)}}
  - {call: powershell, if: -e|-enc|-EncodedCommand, decodes: -e|-enc|-EncodedCommand, sink: {shell: result}}
  - {call: powershell, unless: '0', sink: {shell: self}}
  - {call: [iex, IEX, Invoke-Expression], sink: {shell: all}}
  - {call: &nodes [node, bun, tsx, ts-node], if: -e|--eval|-p|--print, sink: {code: -e|--eval|-p|--print},
     evaluate: {javascript: -e|--eval|-p|--print}}
  - {call: *nodes, unless: -e|--eval|-p|--print, sink: {code: file(0)}, load: {javascript: 0|-r|--require|--import}}
  - {call: *nodes, if: -r|--require|--import|--loader, load: {javascript: 1}}
  - {call: *nodes, unless: '0', sink: {code: self}, evaluate: {javascript: self}}
  - {call: python, if: -c, sink: {code: -c}, evaluate: {python: -c}}
  - {call: python, if: -m, import: -m}
  - {call: python, unless: -c|-m, sink: {code: file(0)}, load: {python: 0}}
  - {call: python, unless: '0', sink: {code: self}, evaluate: {python: self}}
  - {call: &interpreters [perl, ruby, php, lua, osascript], sink: {code: -e|-r|file(0)}, flow: {self: result}}
  - {call: *interpreters, unless: '0', sink: {code: self}}
  - {call: [npm, yarn, pnpm, bun], if: 0=@(run|run-script), load: {script: 1}}
  - {call: [yarn, pnpm], load: {script: 0}}
  - {call: [run-s, run-p, npm-run-all], load: {script: 0..}}

  # Programs that start another.
  - {call: [sudo, doas, nohup, setsid, exec, time, timeout, nice, stdbuf, npx, cross-env, busybox, env, start], if: rest,
     start: {words: rest, input: self, output: result}}
  - {call: xargs, if: rest, start: {words: [rest, self], output: result}}

  # The environment, and the machine's names.
  - {call: [env, printenv, set, export], unless: '0', source: {environment: result}}
  - {call: printenv, variable: 0}
  - {call: [whoami, hostname, logname, id], source: {identity: result}}
  - {call: uname, if: -a|-n, source: {identity: result}}

  # The network.
  - {call: curl, address: args, sink: {network: [args, file(-d|--data|--data-binary|--data-raw|--data-urlencode|-F|--form|--json|-T|--upload-file)]}}
  - {call: curl, if: 'args=@(*@-|-|*/dev/stdin)', address: args, sink: {network: self}}
  - {call: curl, if: -T|--upload-file, address: args, sink: {network: self}}
  - {call: curl, source: {download: result|file(-o|--output)}}
  - {call: curl, if: -O|--remote-name, source: {download: file(saved)}}
  - {call: wget, address: args, sink: {network: [args, file(--post-file|--body-file)]},
     source: {download: result|file(-O|--output-document)}}
  - {call: wget, unless: -O|--output-document, source: {download: file(saved)}}
  - {call: [iwr, irm, Invoke-WebRequest, Invoke-RestMethod], address: args, sink: {network: args},
     source: {download: result|file(-OutFile)}}
  - {call: [nslookup, dig, host, ping, getent], address: args, sink: {network: args}}
  - {call: [nc, telnet, socat], address: args, sink: {network: self}, source: {socket: result}}
  - {call: nc, if: -e|-c|--exec|--sh-exec, sink: {shell: result}}
  - {call: socat, if: 'args=@(exec|EXEC|system|SYSTEM):*', sink: {shell: result}}
  - {call: scp, address: args, sink: {network: file(0)}}

  # Files and text.
  - {call: [echo, printf], text: {concat: 0..}}
  - {call: [cat, head, tail, grep, sed, awk, sort, cut, strings, tar, zip, gzip], flow: {self|file(0..): result}}
  - {call: tee, flow: {self: result|file(0..)}}
  - {call: [cp, mv, install, ln], flow: {file(0): file(1)}}
  - {call: sed, if: -i, flow: {0: file(1..)}}
  - {call: tar, if: -C, flow: {self|file(-f|0..): file(-C)}}
  - {call: unzip, flow: {file(0): file(-d)}}
  - {call: [base64, base32], unless: -d|-D|--decode, flow: {self|file(0): result}}
  - {call: base64, if: -d|-D|--decode, decodes: self|file(0), text: {base64: self}}
  - {call: [base32, gzip, openssl], if: -d|--decode, decodes: self}
  - {call: xxd, if: -r, decodes: self|file(0), text: {hex: self}}
  - {call: rev, decodes: self, text: {reverse: self}}
  - {call: [gunzip, zcat], decodes: self|file(0)}
  - {call: dirname, text: {folder: 0}}
  - {call: [sha256sum, sha512sum, shasum], digest: true, flow: {self|file(0..): result}}

  # Start-up tables.
  - {call: crontab, unless: -l|-r, sink: {startup: all}}
  - {call: schtasks, if: 'args=/[cC]reate', sink: {startup: args}}
  - {call: reg, if: [0=@(add|ADD), '1=*CurrentVersion*Run*'], sink: {startup: args}}
