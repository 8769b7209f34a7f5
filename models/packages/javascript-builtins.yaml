# JavaScript's own globals, and the methods of its values. See docs/libraries.md.
# A promise is the value that it settles to. Fields that start with `#` are the model's own, and are never sent with
# their object. Types that no library names are under `builtin`. `$nothing` is never written: giving it to a function
# just calls that.
language: javascript
aliases:
  globalThis: ''
  global: ''
  window: ''
  self: ''
  Array.prototype: list
  Number.parseInt: parseInt
  Number.parseFloat: parseFloat
rows:
  # Modules.
  - {call: [require, .require, __non_webpack_require__], import: 0, sink: {path: 0}}
  - {call: require, if: '0=data:*', sink: {code: 0}}
  - {call: [require.resolve, import.meta.resolve], text: {same: 0}}
  - {value: [__filename, import.meta.filename], constant: '{file}'}
  - {value: [__dirname, import.meta.dirname], constant: '{folder}'}
  - {value: import.meta.url, constant: 'file://{file}'}

  # Evaluation.
  - {call: [eval, ._compile], sink: {code: 0}, evaluate: {javascript: 0}}
  - {call: [Function, .constructor], sink: {code: args}}
  - {call: Function, unless: ['1', '0=*return this*'], evaluate: {javascript: 0}}
  - {call: Function, if: '1', evaluate: {javascript: 1..}}
  - {call: Function, if: '0=*return this*', type: {result: builtin.GlobalGetter}}
  - {call: builtin.GlobalGetter, type: {result: ''}}
  - {call: [setTimeout, setInterval], invoke: {function: 0, arguments: 2..}}
  - {call: [setImmediate, queueMicrotask, process.nextTick], invoke: {function: 0, arguments: 1..}}
  - {call: [compile, instantiate, compileStreaming, instantiateStreaming, Module, Instance], in: WebAssembly}
  - {call: console.*}

  # Functions.
  - {call: .call, invoke: {function: self, receiver: 0, arguments: 1..}}
  - {call: .apply, invoke: {function: self, receiver: 0, spread: 1}}
  - {call: Reflect.apply, invoke: {function: 0, receiver: 1, spread: 2}}
  - {call: Reflect.construct, invoke: {function: 0, spread: 1}}
  - {call: .bind, unless: '1', copy: {self: result}}
  - {call: .bind, if: '1', type: {result: builtin.Bound},
     copy: {self: result.#function, 0: result.#this, 1: result.#first}}
  - {call: builtin.Bound, invoke: {function: callee.#function, receiver: callee.#this,
     arguments: [callee.#first, 0, 1, 2]}}

  # Promises and iterators.
  - {call: Promise, type: {0(0): builtin.Resolver}, copy: {0(0).#value: result}}
  - {call: builtin.Resolver, copy: {0: callee.#value}}
  - {call: Promise.withResolvers, type: {result: builtin.Record, result.resolve: builtin.Resolver},
     copy: {result.resolve.#value: result.promise}}
  - {call: [resolve, all], in: Promise, copy: {0: result}}
  - {call: [race, any], in: Promise, copy: {0.*: result}}
  - {call: Promise.allSettled, type: {result: list, result.*: builtin.Record}, copy: {0.*: result.*.value}}
  - {call: Promise.reject}
  - {call: .then, copy: {self: 0(0), 0()|1(): result}}
  - {call: [.catch, .finally], copy: {self|0(): result}}
  # Any error that is caught may be an HTTP client's, which holds the response.
  - {call: .catch, type: {0(0): builtin.Record}, copy: {$failed: 0(0).response}}
  - {value: builtin.caught, type: {result: builtin.Record}, copy: {$failed: result.response}}
  - {call: .next, type: {result: builtin.Record}, copy: {self.*: result.value}}

  # Objects. Keys are derived from an object only as far as the object itself is, and not from its values.
  - {call: [Object, structuredClone, Object.freeze, Object.seal, Object.preventExtensions, Object.getPrototypeOf,
            Reflect.getPrototypeOf, Object.getOwnPropertyDescriptors], copy: {0: result}}
  - {call: Object.assign, spread: {1..: 0}, copy: {0: result}}
  - {call: [Object.setPrototypeOf, Reflect.setPrototypeOf], spread: {1: 0}, copy: {0: result}}
  - {call: Object.create, type: {result: builtin.Record}, spread: {0: result}}
  - {call: [Object.keys, Object.getOwnPropertyNames, Reflect.ownKeys], flow: {0.#keys: result}}
  - {call: Object.values, type: {result: list}, copy: {0.*: result.*}}
  - {call: Object.entries, type: {result: list, result.*: list}, copy: {0.*: result.*.1}, flow: {0.#keys: result.*.0}}
  - {call: [Object.fromEntries, Map, WeakMap], type: {result: builtin.Record}, copy: {0.*.1: result.*},
     flow: {0.*.0: result.#keys}}
  - {call: [Object.defineProperty, Reflect.defineProperty], copy: {2.value|2.get(): 0.<1>, 0: result}, later: true}
  - {call: Object.defineProperties, copy: {1.*.value|1.*.get(): 0.*, 0: result}, later: true}
  - {call: Object.getOwnPropertyDescriptor, type: {result: builtin.Record}, copy: {0.<1>: result.value}}
  - {call: Reflect.get, copy: {0.<1>: result}}
  - {call: Reflect.set, copy: {2: 0.<1>}}
  - {call: Proxy, copy: {0: result|1.get(0)|1.apply(0)}, later: true}
  - {call: [Object.hasOwn, Reflect.has], check: {all: 1}, against: 0}
  - {call: [.has, .hasOwnProperty, Object.prototype.hasOwnProperty, .includes], check: {all: 0}, against: self}
  - {call: [JSON.stringify, JSON.parse], flow: {0: result}}
  - {call: [Error, TypeError, RangeError, SyntaxError], type: {result: builtin.Record}, flow: {0: result.message}}

  # Maps and sets.
  - {call: .get, copy: {self.<0>: result}}
  - {call: .set, if: '1', copy: {1: self.<0>, self: result}}
  - {call: .append, if: '1', copy: {1: self.<0>}}
  - {call: [.add, .append], unless: '1', copy: {0: self.*, self: result}}
  - {call: .keys, flow: {self.#keys: result}}
  - {call: .entries, type: {result: list, result.*: list}, copy: {self.*: result.*.1}, flow: {self.#keys: result.*.0}}
  - {call: [Set, WeakSet], type: {result: list}, copy: {0.*: result.*}}

  # Lists. Those under `list` can also be borrowed, as in `Array.prototype.slice.call(arguments)`.
  - {call: [Array, Array.of], type: {result: list}, copy: {args: result.*}}
  - {call: Array.from, unless: '1', copy: {0: result}}
  - {call: Array.from, if: '1', type: {result: list}, copy: {0.*: 1(0), 1(): result.*}}
  - {call: [push, unshift], in: [., list], copy: {args: self.*}}
  - {call: .fill, copy: {0: self.*, self: result}}
  - {call: .splice, copy: {2..: self.*, self: result}}
  - {call: [.pop, .shift, .at], copy: {self.*: result}}
  - {call: slice, in: [., list], if: 0=0, unless: '1', copy: {self: result}}
  - {call: slice, in: [., list], unless: '0', copy: {self: result}}
  - {call: slice, in: [., list], if: '0', type: {result: list}, copy: {self.*: result.*}, flow: {self.#keys: result}}
  - {call: [.values, .subarray, .valueOf], copy: {self: result}}
  - {call: concat, in: [., list], text: {concat: self|args}, copy: {self|args: result}}
  - {call: .flat, type: {result: list}, copy: {self.*|self.*.*: result.*}}
  - {call: forEach, in: [., list], copy: {self.*: 0(0)}, flow: {self.#keys: 0(1)}}
  - {call: map, in: [., list], type: {result: list}, copy: {self.*: 0(0), 0(): result.*}}
  - {call: .flatMap, type: {result: list}, copy: {self.*: 0(0), 0()|0().*: result.*}}
  - {call: [filter, sort, toSorted], in: [., list], copy: {self.*: 0(0), self: result}}
  - {call: [.find, .findLast], copy: {self.*: 0(0)|result}}
  - {call: [.some, .every, .findIndex, .findLastIndex], copy: {self.*: 0(0)}}
  - {call: [.some, .every], copy: {0(): result}}
  - {call: [.reduce, .reduceRight], copy: {self.*: 0(1), 1|0(): 0(0)|result}}
  - {call: join, in: [., list], text: {join: [self, 0]}}
  - {call: [.reverse, .toReversed], text: {reverse: self}, copy: {self: result}}
  - {call: [.reverse, .toReversed], unless: 'self.0=[[:print:]][[:print:]]*', decodes: self}
  - {call: [.indexOf, .lastIndexOf, .search, .localeCompare, .endsWith, .delete, .clear, Array.isArray]}
  - {value: [.length, .byteLength]}

  # Text.
  - {call: [String, decodeURIComponent, decodeURI, encodeURI], text: {same: 0}}
  - {call: String.raw, flow: {args: result}}
  - {call: [.trim, .trimStart, .trimEnd, .normalize], text: {same: self}}
  - {call: .toString, unless: 0=@(hex|base64*|16|36), text: {same: self}}
  - {call: .toString, if: 0=@(hex|base64*|16|36), flow: {self: result}}
  - {call: .toLowerCase, text: {lower: self}}
  - {call: [.substring, .substr, .charAt, .charCodeAt, .codePointAt, .toUpperCase, .repeat, .padStart, .padEnd,
     .matchAll],
     flow: {self: result}}
  - {call: .split, if: 0=, text: {same: self}}
  - {call: .split, if: '0=@( |\\s+)', text: {words: self}}
  - {call: .split, unless: '0=?( |\\s+)', flow: {self: result}}
  - {call: .startsWith, unless: 0=..*, check: {path: self}, against: 0}
  - {call: .startsWith, if: '0=http*://?*/*', check: {url: self, host: self}, against: 0}
  - {call: .startsWith, if: 0=..?(/), refuse: {path: self}}
  - {call: .includes, if: 0=@(..|../|/), refuse: {path: self}}

  # Replacing every `<` escapes a page, doubling quotes as a shell wants quotes a word, and `/[^a-z]/g` leaves letters.
  - {call: &replace [.replace, .replaceAll], text: {replace: [self, 0, 1]}, flow: {self: 1(*), 1(): result},
     unless: [&markup '0=@(<|?([(])[[]!(^*)<*[]]?([)]))', &quoting "1='\\\\''",
     &letters '0=@([[]^+([-a-zA-Z0-9_. ]|\\[wd.-])[]]|\\[WD])?(+)']}
  - {call: *replace, if: *markup, sanitizer: html}
  - {call: *replace, if: *quoting, sanitizer: shell}
  - {call: *replace, if: *letters, sanitizer: &injections [shell, program, code, template, sql, path, url, html]}

  # A pattern is an allow-list if it is anchored at both ends and has no wildcard.
  - {call: RegExp, type: {result: RegExp}, text: {same: 0}}
  - {call: [RegExp.test, RegExp.exec], if: self=^*$, unless: 'self=*@([!\\].[*+{]|[[]^|\\S)*', check: {all: 0},
     against: self}
  - {call: RegExp.test, if: 'self=\[^*\]', refuse: {all: 0}, against: self}
  - {call: RegExp.test, if: 'self=*\\.\\.*', refuse: {path: 0}}
  - {call: RegExp.exec, flow: {0: result}}
  - {call: .match, flow: {self: result}}
  - {call: .match, if: 0=^*$, unless: '0=*@([!\\].[*+{]|[[]^|\\S)*', check: {all: self}, against: 0}

  # Numbers.
  - {call: [parseInt, parseFloat, Number, BigInt, Math.*, .toFixed], sanitizer: *injections}
  - {call: [Boolean, Date, Date.*, Symbol, isFinite, isNaN, Number.isNaN]}
  - {call: [isFinite, Number.isFinite, Number.isInteger, Number.isSafeInteger], check: {all: 0}}
  - {call: isNaN, refuse: {all: 0}}

  # Encodings.
  - {call: atob, decodes: 0, text: {base64: 0}}
  - {call: [unescape, decodeURIComponent, decodeURI], if: '0=*%[0-7u]?%[0-7u]?%[0-7u]*', decodes: 0}
  - {call: [unescape, escape, btoa], flow: {0: result}}
  - {call: encodeURIComponent, sanitizer: url}
  - {call: [String.fromCharCode, String.fromCodePoint], decodes: args, text: {codes: args}}
  - {call: [Uint8Array, Uint8Array.from, Uint16Array], unless: '1', copy: {0: result}}
  - {call: Uint8Array.from, if: '1', flow: {0: 1(0), 1(): result}}
  - {call: [Uint8Array.fromBase64, Uint8Array.fromHex], decodes: 0}
  - {call: TextDecoder.decode, if: 0.0, decodes: 0}
  - {call: [TextDecoder.decode, TextEncoder.encode], text: {same: 0}}

  # Addresses. A query's values are encoded.
  - {call: URL, type: {result: URL, result.searchParams: URLSearchParams}, copy: {result: result.href}}
  - {call: URL, unless: '1=http*', text: {same: 0}, flow: {1: result}}
  - {call: URL, if: '1=http*', text: {path: [1, 0]}}
  - {call: URLSearchParams, type: {result: URLSearchParams}, copy: {0: result.#values}, sanitizer: url}
  - {call: [get, getAll], in: URLSearchParams, copy: {self.#values.<0>: result}}
  - {call: [set, append], in: URLSearchParams, copy: {result: self.*}, sanitizer: url}

  # Common functions that pass data on.
  - {call: [.json, .text, .arrayBuffer, .blob, .bytes, .buffer, .toJSON, .toLocaleLowerCase, .toLocaleUpperCase,
     .getAll,
            .getReader, .toArray], flow: {self: result}}
  - {call: [lodash.get, lodash.result], copy: {0.<1>|2: result}}
  - {call: lodash.set, copy: {2: 0.<1>}}
  - {call: [assign, assignIn, extend, merge, defaults, defaultsDeep], in: lodash, spread: {1..: 0}, copy: {0: result}}
  - {call: [clone, cloneDeep, omit, omitBy, pickBy, uniq, compact, sortBy, once, memoize, debounce, throttle, trim,
     toString],
     in: lodash, copy: {0: result}}
  - {call: lodash.pick, type: {result: builtin.Record}, copy: {0.<1>: result.*}}
  - {call: [map, flatMap, mapValues], in: lodash, type: {result: list}, copy: {0.*: 1(0), 1(): result.*}}
  - {call: [each, forEach, forOwn, filter], in: lodash, copy: {0.*: 1(0), 0: result}, flow: {0.#keys: 1(1)}}
  - {call: [object-assign, extend, xtend, deepmerge], type: {result: builtin.Record}, spread: {args: result}}
  - {call: [express-async-handler, co.wrap], copy: {0: result}}
  - {call: co, copy: {0().*: result}}

  # What TypeScript's output calls, when its helpers are imported.
  - {call: [__importStar, __read, __values, __rest, __asyncValues, __await], in: tslib, copy: {0: result}}
  - {call: tslib.__importDefault, type: {result: builtin.Record}, copy: {0: result|result.default}}
  - {call: tslib.__exportStar, spread: {0: 1}}
  - {call: tslib.__assign, spread: {1..: 0}, copy: {0: result}}
  - {call: tslib.__extends, spread: {1.prototype: 0.prototype}}
  - {call: [__spreadArray, __spreadArrays, __spread], in: tslib, type: {result: list}, copy: {args.*: result.*}}
  - {call: tslib.__awaiter, copy: {3(): result}}
  - {call: tslib.__generator, type: {1(0): tslib.Steps}, copy: {1().1: 1(0).#sent|result}}
  - {call: tslib.Steps.sent, copy: {self.#sent: result}}
  - {call: tslib.__decorate, copy: {1: result}}
