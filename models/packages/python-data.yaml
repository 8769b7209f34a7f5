# Python: encodings, compression, ciphers, checksums, and formats that hold data or code.
language: python
aliases: {cPickle: pickle, _pickle: pickle, dill: pickle, cloudpickle: pickle, Cryptodome: Crypto, simplejson: json, ujson: json}
rows:
  # Encoding and decoding.
  - {in: base64, call: [b64encode, standard_b64encode, urlsafe_b64encode, encodebytes, b32encode, b16encode, b85encode], flow: {0: result}}
  - {in: binascii, call: [hexlify, b2a_hex, b2a_base64], flow: {0: result}}
  - {call: [zlib.compress, gzip.compress, bz2.compress, lzma.compress, .compress, .encrypt], flow: {0: result}}
  - {in: base64, call: [b64decode, standard_b64decode, urlsafe_b64decode, decodebytes, decodestring], decodes: 0, text: {base64: 0}}
  - {call: binascii.a2b_base64, decodes: 0, text: {base64: 0}}
  - {call: [bytes.fromhex, bytearray.fromhex, binascii.unhexlify, binascii.a2b_hex, base64.b16decode], decodes: 0, text: {hex: 0}}
  - {in: base64, call: [b32decode, b32hexdecode, b85decode, a85decode, z85decode], decodes: 0}
  - {call: [chr, unichr], decodes: 0, text: {codes: 0}}
  - {call: [bytes, bytearray], if: 0.*, decodes: 0.*}
  - {call: [codecs.decode, codecs.encode], if: &codec '1=@(base?(_)64|hex|rot?([-_])13|zlib|zip|bz2|uu)?(_codec)', decodes: 0}
  - {call: [codecs.decode, codecs.encode], unless: *codec, text: {same: 0}}
  - {call: .decode, if: '0=@(base64|hex|rot?([-_])13|zlib|zip|bz2|uu)', decodes: self}
  - {call: .translate, decodes: self}
  - {in: [zlib, gzip, bz2, lzma, brotli, zstandard, zstd, lz4.frame, compression.zstd], call: decompress, decodes: 0}
  - {call: [.decompress, .decrypt, .decrypt_and_verify], decodes: 0}
  - {call: cryptography.hazmat.primitives.ciphers.aead.AESGCM.decrypt, decodes: 1}
  - {call: cryptography.hazmat.primitives.ciphers.Cipher.decryptor, type: {result: cryptography.Decryptor}}
  - {call: cryptography.Decryptor.update, decodes: 0}
  - {call: [gzip.GzipFile, bz2.BZ2File, lzma.LZMAFile], decodes: fileobj|0|file(0)}
  - {call: marshal.loads, decodes: 0}

  # Checksums. A signature made with a key does not give the key away.
  - {in: hashlib, call: [md5, sha1, sha224, sha256, sha384, sha512, sha3_256, sha3_512, blake2b, blake2s], type: {result: hashlib.Hash}, flow: {0: result.input}}
  - {call: [hashlib.new, hmac.new], type: {result: hashlib.Hash}, flow: {1|msg: result.input}}
  - {call: hashlib.file_digest, type: {result: hashlib.Hash}, flow: {0: result.input}}
  - {call: hashlib.Hash.update, flow: {0: self.input}}
  - {in: hashlib.Hash, call: [digest, hexdigest], flow: {self.input: result}, digest: true, sanitizer: [shell, program, sql, path, html, url]}

  # Formats. Unpickling runs what the data says.
  - {call: [json.loads, json.load, ast.literal_eval, yaml.safe_load, tomllib.load, tomllib.loads], flow: {0: result}}
  - {call: [json.dumps, yaml.dump, yaml.safe_dump], flow: {0: result}}
  - {call: [pickle.dumps, marshal.dumps], sanitizer: object}
  - {call: [json.dump, pickle.dump, marshal.dump, yaml.dump, yaml.safe_dump, plistlib.dump], if: 1, flow: {0: 1.write(0)}}
  - {call: [pickle.loads, pickle.load, jsonpickle.decode, yaml.unsafe_load], sink: {object: 0}, flow: {0: result}}
  - {in: yaml, value: [Loader, CLoader, UnsafeLoader], constant: unsafe}
  - {in: yaml, call: [load, load_all], flow: {0: result}}
  - {in: yaml, call: [load, load_all], if: 1|Loader=unsafe, sink: {object: 0}}
  - {in: configparser, call: [ConfigParser, RawConfigParser], type: {result: configparser.ConfigParser}}
  - {call: configparser.ConfigParser.read, flow: {file(0): self.*}}
  - {in: configparser.ConfigParser, call: [read_file, read_string], flow: {0: self.*}}
  - {call: configparser.ConfigParser.write, flow: {self: 0.write(0)}}
  - {in: configparser.ConfigParser, call: [get, items], flow: {self.*: result}}

  # Archives hold what is put into them, and their members are written where they are extracted.
  - {call: [zipfile.ZipFile, tarfile.open, tarfile.TarFile], type: {result: shutil.Archive}, copy: {0|name|fileobj: result.target}}
  - {call: [zipfile.ZipFile, tarfile.open, tarfile.TarFile], unless: ['1=[wax]*', 'mode=[wax]*'], flow: {file(0)|0|fileobj: result.input}}
  - {in: shutil.Archive, call: [write, add], flow: {file(0): file(self.target)|self.target.input}}
  - {call: shutil.Archive.writestr, flow: {1: file(self.target)|self.target.input}}
  - {in: shutil.Archive, call: [read, open, extractfile], flow: {self.input: result}}
  - {call: shutil.Archive.extractall, flow: {self.input: file(0|path)}}
  - {call: shutil.unpack_archive, flow: {file(0): file(1|extract_dir)}}
  - {call: shutil.make_archive, flow: {file(2)|file(root_dir): file(0)}, text: {same: 0}}
pairs:
  # Caches and model files are fetched and unpickled as a matter of course, so only requests count.
  - {source: request, sink: object, rule: code-injection}
