# Python's built-ins, the methods of its own types, and the modules that only move values about.
# A dictionary's keys are not kept. Rows read them from its field `keys`, which is data only if the whole object is.
language: python
aliases: {builtins: '', __builtins__: '', __builtin__: '', six.moves.builtins: '', six.exec_: exec, typing_extensions: typing, cStringIO: io, StringIO: io}
rows:
  # Code.
  - {call: [exec, eval], sink: {code: 0}, evaluate: {python: 0}, flow: {0: result}}
  - {call: compile, copy: {0|source: result}}
  - {call: [execfile, runpy.run_path], sink: {code: file(0), path: 0}, load: {python: 0}}
  - {call: [__import__, importlib.import_module, importlib.__import__, runpy.run_module], import: 0|name}
  - {call: [types.FunctionType, types.LambdaType, timeit.timeit, timeit.Timer, cProfile.run, pdb.run, PIL.ImageMath.eval, pandas.eval], sink: {code: 0}}
  - {in: [code.InteractiveInterpreter, code.InteractiveConsole], call: [runsource, runcode, push], sink: {code: 0}}
  - {call: [importlib.util.spec_from_file_location, imp.load_source], sink: {code: file(1)}, load: {python: 1}}
  - {in: importlib.machinery, call: [SourceFileLoader, SourcelessFileLoader], sink: {code: file(1)}, load: {python: 1}}
  - {in: ctypes, call: [CDLL, WinDLL, PyDLL, cdll.LoadLibrary, windll.LoadLibrary], sink: {code: file(0)}}
  - {value: __file__, constant: '{file}'}
  - {value: sys.executable, constant: python}

  # Objects.
  - {call: getattr, copy: {0.<1>|2: result}}
  - {call: setattr, copy: {2: 0.<1>}}
  - {call: .__getattribute__, copy: {self.<0>: result}}
  - {call: [.__enter__, .__aenter__, .copy, .__iter__], copy: {self: result}}
  - {call: .__call__, invoke: {function: self, arguments: args}}
  - {call: [vars, iter, aiter, copy.copy, copy.deepcopy, staticmethod, classmethod, weakref.proxy], copy: {0: result}}
  - {call: [dataclasses.asdict, attr.asdict, attrs.asdict, types.MappingProxyType], copy: {0: result}}
  - {call: [dataclasses.dataclass, dataclasses.replace, functools.update_wrapper, abc.abstractmethod], copy: {0: result}}
  - {call: typing.cast, copy: {1: result}}
  - {call: [dataclasses.field, attr.ib, attr.field, attrs.field, pydantic.Field], copy: {default|default_factory()|factory(): result}}
  - {call: [functools.wraps, functools.lru_cache], type: {result: functools.Decorator}}
  - {call: [functools.Decorator, functools.cache, functools.lru_cache], copy: {0: result}}
  - {call: functools.partial, type: {result: functools.Partial}, copy: {0: result.func}, invoke: {function: 0, arguments: 1..}, later: true}
  - {call: functools.Partial, invoke: {function: callee.func, arguments: args}}
  - {call: functools.reduce, copy: {1.*: 0(1)|0(0), 2|0(): 0(0)|result}}

  # Results that say nothing of their arguments' content.
  - {call: [len, isinstance, issubclass, hasattr, callable, id, hash, type, range, dir, super, input, raw_input]}
  - {call: [.count, .index, .rfind, .close, .flush, .clear, .remove, .discard, .sort, .reverse, .__exit__]}
  - {in: logging, call: [getLogger, debug, info, warning, error, exception, critical, log]}
  - {call: [.debug, .info, .warning, .warn, .error, .exception, .critical, warnings.warn, time.sleep, sys.exit]}

  # Numbers, and other values that have been parsed.
  - {call: [int, float, round, complex, decimal.Decimal, uuid.UUID], sanitizer: all}
  - {call: [int, float, uuid.UUID], check: {all: 0}}
  - {in: ipaddress, call: [ip_address, ip_network, IPv4Address, IPv6Address], sanitizer: [shell, program, code, sql, path, html], check: {shell: 0, sql: 0, path: 0, html: 0}}
  - {in: datetime, call: [datetime.strptime, datetime.fromisoformat, date.fromisoformat], sanitizer: all}
  - {declared: [int, float, bool, decimal.Decimal, uuid.UUID, datetime.date, datetime.datetime], sanitizer: all}
  - {declared: [enum.Enum, enum.IntEnum, enum.StrEnum, typing.Literal, pydantic.PositiveInt, pydantic.UUID4], sanitizer: all}
  - {call: [.isdigit, .isdecimal, .isnumeric, .isalnum, .isalpha, .isidentifier], check: {all: self}}

  # Text.
  - {call: [str, unicode, os.fspath, os.fsdecode, os.fsencode, textwrap.dedent, memoryview], text: {same: 0}}
  - {call: str, flow: {0.__str__(): result}}
  - {call: [bytes, bytearray], text: {concat: 0}}
  - {call: [.encode, .decode, .strip, .lstrip, .rstrip, .as_posix, .tobytes], text: {same: self}}
  - {call: [.lower, .casefold], text: {lower: self}}
  - {call: [repr, ascii, format, ord, sum, abs, pprint.pformat, textwrap.fill, unicodedata.normalize, html.unescape], flow: {args: result}}
  - {call: [.upper, .title, .capitalize, .swapcase, .zfill, .ljust, .rjust, .center, .removeprefix, .removesuffix, .hex], flow: {self: result}}
  - {call: [.partition, .rpartition, .group, .groups, .groupdict, .json, .to_dict, .dict, .model_dump, .model_dump_json], flow: {self: result}}
  - {call: string.Template, flow: {0: result}}
  - {call: [.substitute, .safe_substitute], flow: {all: result}}
  - {call: .join, text: {join: [0, self]}}
  - {call: [.format, .format_map], text: {format: [self, args]}}
  - {call: .replace, text: {replace: [self, 0, 1]}}
  - {call: .split, unless: &separator '0=*[![:blank:]]*', text: {words: self}}
  - {call: .split, if: *separator, type: {result: list}, flow: {self: result.*}}
  - {call: [.rsplit, .splitlines], type: {result: list}, flow: {self: result.*}}
  - {call: .startswith, check: {path: self}, against: 0}
  - {call: .startswith, if: '0=http?(s)://+([!/])/*', check: {url: self}, against: 0}
  - {call: .endswith}
  - {call: .find, flow: {self: result}}
  - {call: shlex.split, text: {words: 0}}
  - {call: [shlex.quote, shlex.join, pipes.quote], sanitizer: shell}
  - {call: re.compile, type: {result: re.Pattern}, copy: {0: result.pattern}}
  # A pattern is an allow-list if it covers the whole text and has no wildcard.
  - {call: [re.match, re.search, re.fullmatch, re.findall, re.finditer, re.split], flow: {1: result}}
  - {call: re.fullmatch, unless: &wildcard_first ['0=*.[*+]*', '0=*\\S*'], check: {all: 1}}
  - {call: re.match, if: '0=*@($|\\Z)', unless: *wildcard_first, check: {all: 1}}
  - {call: re.search, if: '0=@(^|\\A)*@($|\\Z)', unless: *wildcard_first, check: {all: 1}}
  - {in: re.Pattern, call: [match, search, fullmatch, findall, finditer, split], flow: {0: result}}
  - {call: re.Pattern.fullmatch, unless: &wildcard_own ['self.pattern=*.[*+]*', 'self.pattern=*\\S*'], check: {all: 0}}
  - {call: re.Pattern.match, if: 'self.pattern=*@($|\\Z)', unless: *wildcard_own, check: {all: 0}}
  - {call: re.Pattern.search, if: 'self.pattern=@(^|\\A)*@($|\\Z)', unless: *wildcard_own, check: {all: 0}}
  - {call: re.sub, if: &others '0=@(\[^*\]|\\W|\\D)?(+)', sanitizer: [shell, code, sql, html]}
  - {call: re.sub, unless: *others, flow: {1|2: result}}
  - {call: re.Pattern.sub, flow: {0|1: result}}

  # Lists and sets.
  - {call: [list, tuple, set, frozenset, sorted, collections.deque], copy: {0: result}}
  - {call: reversed, if: &known_text '0=[[:print:]]*', text: {reverse: 0}, decodes: 0}
  - {call: reversed, unless: *known_text, copy: {0: result}}
  - {call: [next, anext], copy: {0.*|1: result}}
  - {call: iter, if: 1, type: {result: list}, copy: {0(): result.*}}
  - {call: [min, max, random.choice, secrets.choice], copy: {0.*: result}}
  - {call: enumerate, type: {result: list, result.*: list}, copy: {0.*: result.*.1}}
  - {call: [zip, itertools.zip_longest, itertools.product], type: {result: list, result.*: list}, copy: {0.*: result.*.0, 1.*: result.*.1, 2.*: result.*.2}}
  - {call: [map, itertools.imap], type: {result: list}, copy: {1.*: 0(0), 2.*: 0(1), 0(): result.*}}
  - {call: filter, copy: {1: result, 1.*: 0(0)}}
  - {call: [itertools.chain, itertools.cycle, itertools.islice], type: {result: list}, copy: {args.*: result.*}}
  - {call: [.append, .appendleft, .add, .put, .put_nowait], copy: {0: self.*}}
  - {call: .insert, copy: {1: self.*}}
  - {call: .extend, copy: {0.*: self.*}}
  - {call: [.popleft, .get_nowait, .__next__], copy: {self.*: result}}
  - {call: [queue.Queue, queue.SimpleQueue, Queue.Queue, asyncio.Queue, multiprocessing.Queue, collections.deque], type: {result: list}}

  # Dictionaries.
  - {call: [dict, collections.OrderedDict, types.SimpleNamespace, argparse.Namespace], type: {result: types.Record}, spread: {0|keywords: result}}
  - {call: [dict, collections.OrderedDict], if: 0.*.1, copy: {0.*.1: result.*}}
  - {call: collections.defaultdict, type: {result: types.Record}, copy: {0(): result.*}}
  - {call: collections.ChainMap, type: {result: types.Record}, spread: {args: result}}
  - {call: [.get, .pop, .__getitem__], if: 0, unless: type, copy: {self.<0>|1|default: result}}
  - {call: .get, if: type, copy: {self.<0>: type(0), type(): result}}
  - {call: [.get, .pop], unless: args, copy: {self.*: result}}
  - {call: .setdefault, copy: {1: self.<0>, self.<0>: result}}
  - {call: .update, spread: {0|keywords: self}}
  - {call: [.items, .iteritems], type: {result: list, result.*: list}, copy: {self.keys: result.*.0, self.*: result.*.1}}
  - {call: [.values, .itervalues], type: {result: list}, copy: {self.*: result.*}}
  - {call: .keys, type: {result: list}, copy: {self.keys: result.*}}

  # Threads and tasks. What is started runs at once; what is only registered does not.
  - {in: [threading, multiprocessing], call: [Thread, Process], invoke: {function: target, spread: =args}, spread: {kwargs: target(*)}}
  - {call: threading.Timer, invoke: {function: 1|function, spread: 2|=args}}
  - {in: [threading.Thread, multiprocessing.Process], call: start, copy: {self.run(): result}}
  - {call: [_thread.start_new_thread, thread.start_new_thread, .apply_async], invoke: {function: 0, spread: 1|=args}}
  - {call: [asyncio.to_thread, .call_soon, .call_soon_threadsafe, .add_task, atexit.register], invoke: {function: 0, arguments: 1..}}
  - {call: [.run_in_executor, .call_later], invoke: {function: 1, arguments: 2..}}
  - {in: asyncio, call: [run, wait_for, shield, create_task, ensure_future], copy: {0: result}}
  - {call: [.run_until_complete, .create_task], copy: {0: result}}
  - {call: asyncio.gather, type: {result: list}, copy: {args: result.*}}
  - {call: .result, copy: {self: result}}
  - {in: concurrent.futures, call: [ThreadPoolExecutor, ProcessPoolExecutor], type: {result: concurrent.futures.Executor}}
  - {call: [multiprocessing.Pool, multiprocessing.pool.ThreadPool], type: {result: concurrent.futures.Executor}}
  - {call: concurrent.futures.Executor.submit, invoke: {function: 0, arguments: 1..}}
  - {in: concurrent.futures.Executor, call: [map, imap, imap_unordered], type: {result: list}, copy: {1.*: 0(0), 0(): result.*}}
  - {call: concurrent.futures.as_completed, copy: {0: result}}
  - {call: collections.namedtuple, type: {result: collections.NamedTupleClass}}
  - {call: collections.NamedTupleClass, type: {result: collections.NamedTupleValue}, copy: {args: result.*}}
