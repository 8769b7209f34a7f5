# Go: the built-in functions, text, collections, readers and writers, and encodings.
language: go
aliases:
  golang.org/x/exp/slices: slices
  golang.org/x/exp/maps: maps
  golang.org/x/net/context: context
  github.com/json-iterator/go: encoding/json
  github.com/goccy/go-json: encoding/json
rows:
  # Built in. A number or a truth can hold no attack.
  - {call: [len, cap, close, delete, clear, print, println, panic, recover]}
  - {call: append, type: {result: list}, copy: {0.*: result.*, list1.*: result.*}}
  - {call: copy, flow: {1: 0.*}}
  - {call: [min, max, byte, uint8, rune, any], copy: {args: result}}
  - {call: string, text: {same: 0}}
  - {call: string, if: '0.*=*[a-z][a-z]*', unless: '0=*[a-z]*', decodes: 0}  # Character codes, which a list has as one text.
  - call: &numbers [int, int8, int16, int32, int64, uint, uint16, uint32, uint64, float32, float64, bool]
    declared: *numbers
    sanitizer: &injection [shell, program, code, template, sql, path, url, host, html]
  - {in: strconv, call: [Itoa, FormatInt, FormatUint, FormatFloat, FormatBool], sanitizer: *injection}
  - call: &parsers [strconv.Atoi, strconv.ParseInt, strconv.ParseUint, strconv.ParseFloat, strconv.ParseBool, github.com/google/uuid.Parse,
                    github.com/google/uuid.MustParse, github.com/gofrs/uuid.FromString, github.com/satori/go.uuid.FromString]
    sanitizer: *injection
  - {call: *parsers, check: {all: 0}, copy: {result: result1}}  # An error that is nil counts as true.
  - {call: [time.Parse, time.ParseDuration, time.ParseInLocation, net.ParseIP, net/netip.ParseAddr], sanitizer: [shell, program, code, template, sql, path, html]}
  - {declared: [time.Time, time.Duration, github.com/google/uuid.UUID], sanitizer: *injection}

  # Text.
  - {call: fmt.Sprintf, text: {format: args}}
  - {call: [fmt.Sprint, fmt.Sprintln], text: {concat: args}}
  - {call: [fmt.Print, fmt.Printf, fmt.Println]}
  - {call: fmt.Fprintf, text: {format: 1..}, flow: {result: 0.Write(0)}}
  - {call: [fmt.Fprint, fmt.Fprintln, io.WriteString], text: {concat: 1..}, flow: {result: 0.Write(0)}}
  - {call: [fmt.Fscan, fmt.Fscanf, fmt.Fscanln, fmt.Sscan, fmt.Sscanf, fmt.Sscanln], flow: {0: 1..}}
  - {in: &texts [strings, bytes], call: [TrimSpace, Trim, TrimLeft, TrimRight, TrimPrefix, TrimSuffix, Clone, ToValidUTF8], text: {same: 0}}
  - {in: *texts, call: ToLower, text: {lower: 0}}
  - {in: *texts, call: Join, text: {join: [0, 1]}}
  - {in: *texts, call: [Replace, ReplaceAll], unless: '1=@(<|'')', text: {replace: [0, 1, 2]}}
  - {in: *texts, call: [Replace, ReplaceAll], if: 1=<, sanitizer: html}
  - {in: *texts, call: [Replace, ReplaceAll], if: ["1='", "2=''"], sanitizer: sql}
  - {in: *texts, call: [Replace, ReplaceAll], if: "1='", unless: "2=''", flow: {args: result}}
  - {in: *texts, call: [ToUpper, Title, Repeat, TrimFunc, FieldsFunc], flow: {0: result}}
  - {in: *texts, call: Fields, text: {words: 0}}
  - {in: *texts, call: [Split, SplitN, SplitAfter], flow: {0: result}}
  - {in: *texts, call: [Cut, CutPrefix, CutSuffix], flow: {0: result|result1}}
  - {in: *texts, call: Map, flow: {1: 0(0), 0(): result}}
  - {in: *texts, call: [Index, IndexByte, IndexAny, IndexRune, LastIndex, Count, Compare, HasSuffix]}
  - {call: [strconv.Unquote, unsafe.String], text: {same: 0}}
  - {call: [fmt.Errorf, errors.New, strconv.Quote, html.UnescapeString], flow: {args: result}}
  - {call: [.String, .Bytes, .Text, .ReadString, .ReadBytes, .ReadLine], flow: {self: result}}
  - {call: .Error, flow: {self: result}}

  # Tests that show a value to be safe.
  - {call: [slices.Contains, github.com/samber/lo.Contains], check: {all: 1}, against: 0}
  - {call: strings.EqualFold, check: {all: 0}, against: 1}
  - {call: strings.HasPrefix, unless: 1=..*, check: {path: 0}, against: 1}
  - {call: strings.HasPrefix, if: '1=http?(s)://?*/*', check: {url: 0, host: 0}, against: 1}
  - {call: [strings.Contains, strings.ContainsAny], if: '1=@(..|*/*)', refuse: {path: 0}}
  - {call: [regexp.MustCompile, regexp.Compile], type: {result: regexp.Regexp}, copy: {0: result.pattern}}
  - {in: regexp.Regexp, call: [MatchString, Match], if: self.pattern=^*$, unless: 'self.pattern=*[^\\].[*+]*', check: {all: 0}}
  - {in: regexp, call: [MatchString, Match], if: 0=^*$, unless: '0=*[^\\].[*+]*', check: {all: 1}}
  - {in: regexp.Regexp, call: ReplaceAllString, if: &strips 'self.pattern=\[^*\]?(+)', sanitizer: *injection}
  - {in: regexp.Regexp, call: ReplaceAllString, unless: *strips, flow: {args: result}}
  - {call: regexp.Regexp.*, flow: {args: result}}

  # Collections, and what runs a function.
  - {call: [slices.Clone, slices.Compact, slices.Collect, slices.Sorted, slices.Values, maps.Clone, maps.Values], copy: {0: result}}
  - {call: slices.Concat, type: {result: list}, copy: {args.*: result.*}}
  - {call: slices.Reverse, if: '0=*[a-zA-Z]*', decodes: 0, flow: {result: 0}}
  - {call: maps.Copy, spread: {1: 0}}
  - {in: sync.Map, call: [Store, LoadOrStore], copy: {1: self.<0>}}
  - {in: sync.Map, call: [Load, LoadOrStore, LoadAndDelete], copy: {self.<0>: result}}
  - {call: sync.Map.Range, copy: {self.*: 0(1)}}
  - {in: [sync/atomic.Value, sync/atomic.Pointer], call: Store, copy: {0: self.value}}
  - {in: [sync/atomic.Value, sync/atomic.Pointer], call: Load, copy: {self.value: result}}
  - {call: [sync.Once.Do, sync.WaitGroup.Go, golang.org/x/sync/errgroup.Group.Go], invoke: {function: 0}}
  - {call: [sync.OnceFunc, sync.OnceValue, sync.OnceValues], copy: {0: result}}
  - {call: golang.org/x/sync/errgroup.WithContext, type: {result: golang.org/x/sync/errgroup.Group}}
  - {call: time.AfterFunc, invoke: {function: 1}}

  # A context is passed to nearly everything, so what it carries is kept apart from it.
  - {in: context, call: [Background, TODO, WithCancel, WithTimeout, WithDeadline, WithValue], type: {result: context.Context}}
  - {call: context.WithValue, copy: {2: $context.<1>}}
  - {call: context.Context.Value, copy: {$context.<0>: result}}

  # Readers and writers. One that only buffers or limits another is that other.
  - {call: encoding/binary.Write, flow: {2: 0.Write(0)}}
  - {call: [.Write, .WriteString, .WriteByte, .WriteRune], flow: {0: self.input}}
  - {call: .ReadFrom, flow: {0: self.Write(0)}}
  - {call: .WriteTo, flow: {self: 0.Write(0)}}
  - {call: [.Read, .ReadAt], flow: {self: 0.*}}
  - {call: [.Close, .Flush, .Len, .Lock, .Unlock]}
  - {call: [strings.Builder.String, bytes.Buffer.String, bytes.Buffer.Bytes], flow: {self: result}}
  - {call: [bytes.NewBuffer, bytes.NewBufferString], type: {result: bytes.Buffer}, flow: {0: result.input}}
  - {call: [strings.NewReader, bytes.NewReader, io.ReadAll, io/ioutil.ReadAll], text: {same: 0}}
  - {in: bufio, call: [NewReader, NewReaderSize, NewWriter, NewWriterSize, NewScanner], copy: {0: result}}
  - {call: [io.NopCloser, io/ioutil.NopCloser, io.LimitReader, io.TeeReader, net/textproto.NewReader], copy: {0: result}}
  - {call: [io.MultiWriter, io.MultiReader, bufio.NewReadWriter], copy: {args: result}}
  - {call: [io.Copy, io.CopyN, io.CopyBuffer], flow: {1: 0.Write(0)}}
  - {call: io.TeeReader, flow: {0: 1.Write(0)}}
  - {call: [io.ReadFull, io.ReadAtLeast], flow: {0: 1}}
  - {call: [io.Pipe, os.Pipe], type: {result: bytes.Buffer}, copy: {result: result1}}

  # Formats. JSON is written with `<` and `>` escaped.
  - {in: encoding/json, call: [Marshal, MarshalIndent], sanitizer: html}
  - {in: &formats [encoding/json, encoding/xml, encoding/gob, gopkg.in/yaml], call: Unmarshal, flow: {0: 1}}
  - {in: *formats, call: NewDecoder, type: {result: encoding.Decoder}, copy: {0: result.reader}}
  - {in: *formats, call: NewEncoder, type: {result: encoding.Encoder}, copy: {0: result.writer}}
  - {call: encoding.Decoder.Decode, flow: {self.reader: 0}}
  - {call: encoding.Encoder.Encode, sanitizer: html, flow: {result: self.writer.Write(0)}}
  - {call: [github.com/gorilla/schema.NewDecoder], type: {result: github.com/gorilla/schema.Decoder}}
  - {call: github.com/gorilla/schema.Decoder.Decode, flow: {1: 0}}
  - {call: github.com/mitchellh/mapstructure.Decode, flow: {0: 1}}

  # Encodings, compression and ciphers.
  - {in: encoding/base64, value: [StdEncoding, URLEncoding, RawStdEncoding, RawURLEncoding], call: NewEncoding, type: {result: encoding/base64.Encoding}}
  - {in: encoding/base32, value: [StdEncoding, HexEncoding], call: NewEncoding, type: {result: encoding/base32.Encoding}}
  - {call: encoding/base64.Encoding.DecodeString, text: {base64: 0}, decodes: 0}
  - {call: encoding/hex.DecodeString, text: {hex: 0}, decodes: 0}
  - {call: encoding/base32.Encoding.DecodeString, decodes: 0}
  - {in: &encodings [encoding/base64.Encoding, encoding/base32.Encoding, encoding/hex], call: Decode, decodes: 1, flow: {result: 0.*}}
  - {in: *encodings, call: EncodeToString, sanitizer: [shell, code, template, sql, url, html]}
  - {in: *encodings, call: Encode, flow: {1: 0.*}}
  - {call: [encoding/base64.NewDecoder, encoding/base32.NewDecoder], decodes: 1}
  - {call: [encoding/base64.NewEncoder, encoding/base32.NewEncoder], copy: {1: result}}
  - {call: [encoding/hex.NewDecoder, encoding/ascii85.NewDecoder], decodes: 0}
  - {in: [compress/gzip, compress/zlib, compress/flate, compress/bzip2, compress/lzw], call: NewReader, decodes: 0}
  - {in: [compress/gzip, compress/zlib, compress/flate, archive/tar, archive/zip, mime/multipart, encoding/csv], call: [NewWriter, NewWriterLevel], copy: {0: result}}
  - {call: [.CreateFormFile, .CreateFormField, .CreatePart], copy: {self: result}}
  - {call: .WriteField, flow: {args: self.Write(0)}}
  - {in: crypto/cipher, call: [NewGCM, NewCBCDecrypter, NewCFBDecrypter, NewCTR, NewOFB], type: {result: crypto/cipher.Decrypter}}
  - {call: [crypto/rc4.NewCipher, golang.org/x/crypto/chacha20poly1305.New], type: {result: crypto/cipher.Decrypter}}
  - {call: crypto/cipher.Decrypter.Open, decodes: 2}
  - {in: crypto/cipher.Decrypter, call: [CryptBlocks, XORKeyStream], decodes: 1, flow: {result: 0.*}}
  - {call: [.CryptBlocks, .XORKeyStream], flow: {1: 0.*}}

  # Checksums.
  - {call: [crypto/sha256.Sum256, crypto/sha512.Sum512, crypto/sha512.Sum384, crypto/sha1.Sum, crypto/md5.Sum], digest: true, sanitizer: *injection}
  - {in: [crypto/sha256, crypto/sha512, crypto/sha1, crypto/md5], call: New, type: {result: hash.Hash}}
  - {call: hash.Hash.Sum, digest: true, sanitizer: *injection}
  - {call: crypto/hmac.New, type: {result: crypto/hmac.Hash}}
  - {call: crypto/hmac.Hash.*}
