# Where secrets come from, and the words that names are made of. docs/secrets.md explains both.
version: 1
secret_paths: [/dev/urandom, /dev/random, /dev/hwrng]
functions:
  # Random bytes that are fit for keys.
  - {name: [getrandom, getentropy, arc4random_buf, RAND_bytes, RAND_priv_bytes, randombytes, randombytes_buf, OQS_randombytes, gcry_randomize, psa_generate_random], effect: secret, buffer: 0, bytes: 1}
  - {name: [RAND_bytes_ex, RAND_priv_bytes_ex, gnutls_rnd, mbedtls_ctr_drbg_random, mbedtls_hmac_drbg_random, wc_RNG_GenerateBlock, BCryptGenRandom], effect: secret, buffer: 1, bytes: 2}
  - {name: [arc4random, randombytes_random], effect: secret, buffer: result}

  # Passwords.
  - {name: getpass, effect: secret, buffer: result}
  - {name: readpassphrase, effect: secret, buffer: 1, bytes: 2}
  - {name: EVP_read_pw_string, effect: secret, buffer: 0, bytes: 1}

  # Key derivation and agreement: OpenSSL and BoringSSL, libsodium, Argon2, Mbed TLS, libgcrypt, scrypt.
  - {name: [PKCS5_PBKDF2_HMAC, PKCS5_PBKDF2_HMAC_SHA1], effect: secret, buffer: -1, bytes: -2}
  - {name: [EVP_PBE_scrypt, crypto_scrypt, libscrypt_scrypt], effect: secret, buffer: -2, bytes: -1}
  - {name: EVP_KDF_derive, effect: secret, buffer: 1, bytes: 2}
  - {name: EVP_PKEY_derive, effect: secret, buffer: 1, bytes: 2+0}
  - {name: EVP_BytesToKey, effect: secret, buffer: 6}
  - {name: [HKDF, HKDF_expand, ECDH_compute_key], effect: secret, buffer: 0, bytes: 1}
  - {name: DH_compute_key, effect: secret, buffer: 0}
  - {name: [crypto_pwhash, crypto_pwhash_scryptsalsa208sha256, crypto_kdf_derive_from_key, crypto_kdf_hkdf_sha256_expand, crypto_kdf_hkdf_sha512_expand], effect: secret, buffer: 0, bytes: 1}
  - {name: [crypto_secretbox_keygen, crypto_auth_keygen, crypto_kdf_keygen, crypto_stream_keygen, crypto_stream_chacha20_keygen, crypto_scalarmult, crypto_box_beforenm], effect: secret, buffer: 0, bytes: =32}
  - {name: [crypto_aead_aes256gcm_keygen, crypto_aead_chacha20poly1305_ietf_keygen, crypto_aead_xchacha20poly1305_ietf_keygen], effect: secret, buffer: 0, bytes: =32}
  - {name: [crypto_box_keypair, crypto_kx_keypair], effect: secret, buffer: 1, bytes: =32}
  - {name: [argon2i_hash_raw, argon2d_hash_raw, argon2id_hash_raw], effect: secret, buffer: 7, bytes: 8}
  - {name: [mbedtls_hkdf, mbedtls_hkdf_expand], effect: secret, buffer: -2, bytes: -1}
  - {name: [mbedtls_pkcs5_pbkdf2_hmac, mbedtls_pkcs5_pbkdf2_hmac_ext, gcry_kdf_derive], effect: secret, buffer: -1, bytes: -2}

# A word also matches its plural, and two neighbouring words match when run together (`plain_text`, `rc4`).
words:
  # Secret in any code.
  secret: [secret, password, passwd, pwd, passphrase, passcode, mnemonic, plaintext, ptext, ptxt, seckey, seedphrase]
  # The same, but too short to trust on a small number or in tensor, attention and sorting code.
  short_secret: [sk]
  # Secret in cryptographic code only.
  crypto_secret: [seed, rk, priv, psk, ikm, prk, keystream, privateexponent, privatescalar]
  # The same, but only beside words of `storage`: `d_plain`, and not `plain_modulus`.
  lone_secret: [plain]
  # Secret in cryptographic code, or anywhere with a word of `secret_kind`.
  key: [key, keypair, subkey, skey, ekey, dkey, rkey, keyschedule]
  secret_kind: [private, priv, round, master, session, signing, encryption, decryption]
  # With one of these, a key or seed is public.
  public_kind: [public, pub, verify, verifying, verification, relin, relinearization, galois, evaluation, eval, evk, switching, kswitch, bootstrap, bootstrapping, rotation]
  # With one of these, a key or seed is ordinary data.
  ordinary_kind: [sort, sorted, hash, hashtable, hashmap, map, cache, lookup, bucket, attention, attn, query, empty, search, dict, radix, curand, sim, simulation, shuffle, json, env]
  # A function or record with one of these in its name has ordinary keys.
  ordinary_owner: [sort, sorted, sorting, bitonic, hashtable, hashmap, hashset, cuckoo, attention, attn, softmax, montecarlo]
  # Any name with one of these gives a whole file ordinary keys, unless it is cryptographic.
  attention: [attention, attn, softmax, rope, rotary, rmsnorm, layernorm, logits, qkv, seqlen, tensor]
  # With one of these before it, a secret has been made safe.
  protected: [encrypted, wrapped, sealed, hashed]

  # Public results, in any code and in cryptographic code only.
  public: [ciphertext, ctext, signature, digest, tag, salt]
  crypto_public: [cipher, ct, ctxt, sig, pk, pub, vk, mac, encrypted]
  # With one of these after it, a public word names the machinery and not the result: `digest_state`.
  state: [state, ctx, scratch, workspace, work, round, schedule, nonce]
  # A function whose name starts with one of these returns what the rest names.
  producer: [get, read, load, fetch, prompt, ask, derive, generate, gen, make, create, compute, calc, expand, recover, unwrap, decrypt, random]
  # A name that ends with one of these is about a secret, and holds none.
  about: [file, filename, path, name, prompt, label, format, type, mode, modulus, policy, hash, error, status, kernel, context, parameter, param, parm, config]

  # Measures: always; on a number; and on a number that is a field or follows a secret's name.
  size: [len, length, size, sz, capacity, pitch, range, stride, stream, event]
  count: [n, nb, nr, num, number, count, cnt, bytes, words, bits, blocks, threads, rounds, rows, cols, width, height, degree, dim, per]
  index: [index, idx, indices, offset, pos, position, id, slot, power, level, depth, version, flag, valid, ready, loaded, found]
  # A number whose name starts with one of these is a flag.
  question: [is, has, have, use, need, should, with, enable]

  # Words that say only where or how something is stored. They may be run on.
  storage: [buf, buff, buffer, data, ptr, dev, device, host, gpu, cpu, cuda, in, input, out, output, arr, array, vec, vector, list, batch, block, byte, bytes, words, bits, limbs, value, val, str, hex, raw, mem, tmp, temp, local, shared, pinned, copy, material, pair, exp, expanded, enc, dec, my, new, old]
  # A field with one of these is the content of its record.
  content: [data, buf, buffer, bytes, words, limbs, value, material, raw]

  # Any name with one of these makes its file cryptographic.
  primitive: [aes, rijndael, chacha, xchacha, salsa20, poly1305, shake128, shake256, keccak, sha, md5, ripemd, blake, siphash, hmac, cmac, ghash, gcm, aead, rsa, ecdsa, ecdh, eddsa, ed25519, x25519, curve25519, secp, schnorr, elgamal, paillier, kyber, dilithium, sphincs, ntru, mlkem, mldsa, kem, ckks, bfv, bgv, fhe, tfhe, lwe, rlwe, xtea, xxtea, blowfish, twofish, camellia, ascon, rc4, sm4, 3des, kdf, hkdf, pbkdf, scrypt, bcrypt, argon2, drbg, csprng, keygen, keystream, crypt]
  # The same, even inside a longer word.
  stem: [encrypt, decrypt, cipher, crypto]
  # Counts only in the name of a function, record or file, and not beside a word of `arithmetic`.
  operation: [sign, signer, signing, shake, des, tea, speck, serpent, salsa, prf, encaps, decaps]
  arithmetic: [bit, copy, extend, extension, flip, mask, magnitude, change, abs, of, get, apply, float, int, same, det]
  # Two different ones make a file cryptographic.
  hint: [nonce, iv, salt, sbox, signature, digest, mac, plaintext, password, passphrase, mnemonic, secret, wallet, ntt, keypair]
