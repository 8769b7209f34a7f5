// What names earn, in each kind of code.
#include "flow/names.h"

#include <glib.h>

#define SECRET IR_LABEL_SECRET_NAME
#define PUBLIC IR_LABEL_PUBLIC_NAME
#define MEASURE IR_LABEL_MEASURE
#define NONE IR_LABEL_NONE

typedef struct {
  IrLabel label;
  NameContext context;
  const char *names;
} Row;

static const Row VARIABLES[] = {
    {SECRET,
     {0},
     "secret secrets shared_secret password passwords adminPassword PASSWORD passwd d_pwd passphrase pass_phrase "
     "mnemonic plaintext plainText plain_text d_plaintexts ptext sk d_sk h_sks skbuf sk_buf private_key privateKeys "
     "privatekey privkey priv_key d_privkeybuf secret_key seckey secretkey round_key devRoundKeys roundkeys "
     "master_key masterKey2 session_key signing_key private_ec_key passwordbuf secret_seed password_seed "
     "secret_key_array_ salted_password secret_bytes dpassword"},
    {NONE,
     {0},
     "key keys d_key keybuf seed rk plain priv mask task skip disk risk desk monkey keyword turkey secretary seeded "
     "passes s_k sK key_cache cipher ct sig pk mac nonce iv stage stagger basalt _ x counts offsets "
     "password_file secret_path password_prompt password_hash plaintext_modulus digest_state signature_ctx ctxt"},
    {PUBLIC,
     {0},
     "ciphertext d_ciphertext cipherText cipher_text ctext signature signatures digest d_digests tag auth_tag salt "
     "saltbuf public_key publicKey pubkey d_pub_key pubkeys key_digest password_salt encrypted_password "
     "wrapped_master_key hashed_password"},
    {SECRET,
     {.is_crypto = true},
     "key keys d_key hKey hkey m_key keybuf key_buffer KEY key2 key_bytes keyWords seed seedbuf d_seeds rk subkeys "
     "aes_key AESKey aeskey cipher_key mac_key tag_key key_schedule expanded_key keystream key_stream enc_key "
     "alice_sk m_sk kyber512_sk sk_packed key_ctx key_iv priv plain d_plain psk private_exponent s_key keyPair"},
    {NONE,
     {.is_crypto = true},
     "nonce iv IVs state sbox sort_keys sorted_key hash_key hash_table_keys cache_key key_cache map_key curand_seed "
     "key_file key_name keyword monkey cipher_state sig_params cipher_suite plain_modulus message "
     "plain_tables half_plain key_parms key_context inv_prod_sk base_m_sk"},
    {NONE, {.is_crypto = true, .is_parameters = true}, "m_sk key"},
    {PUBLIC,
     {.is_crypto = true},
     "cipher d_cipher ct d_ct ctxt sig sigs d_sig_buf pk d_pk pub mac encrypted encrypted_data relin_keys galois_key "
     "galoisKeys evaluation_key verify_key verification_key public_seed pub_seed public_rsa_key encrypted_key"},
    {NONE, {.is_crypto = true, .is_record = true}, "cipher mac"},
    {PUBLIC, {.is_crypto = true, .is_record = true}, "ct ciphertext pk"},
    {NONE, {.is_crypto = true, .is_ordinary = true}, "key keys seed"},
    {SECRET, {.is_crypto = true, .is_ordinary = true}, "private_key password"},
    {NONE, {.is_ordinary = true}, "sk"},
    {NONE, {.is_number = true, .is_small = true}, "sk idx index bits total i"},
    {SECRET, {.is_number = true}, "sk session_key secret"},
    {SECRET, {.is_crypto = true, .is_number = true, .is_small = true}, "sk key key_byte key_word key0 seed"},
    {MEASURE,
     {.is_crypto = true, .is_number = true},
     "key_len keylen keyLength num_keys numKeys nkeys keySize key_index key_id key_count key_bytes keyWords key_bits "
     "keys_per_thread password_len secret_offset n size len count capacity pitch rows has_key is_secret use_seed "
     "key_loaded sk_size_in_bytes"},
    {MEASURE, {.is_crypto = true}, "key_lengths password_offsets key_indices out_len stream sizes key_size_ptr"},
    {MEASURE, {.is_number = true, .is_field = true}, "bytes index offset id valid"},
};

static const Row RESULTS[] = {
    {SECRET, {0}, "read_password getPassphrase derive_session_key generate_private_key secret_key"},
    {NONE, {0}, "get_key hash_password check_password alloc_secret_buffer get_password_file password_length"},
    {SECRET, {.is_crypto = true}, "get_key expandKey load_seed key"},
    {NONE, {.is_crypto = true}, "encrypt_with_key upload_key get_key_size decrypt_with_key"},
    {NONE, {.is_number = true}, "read_password"},
    {PUBLIC, {0}, "get_public_key compute_digest signature"},
};

static void check_rows(const Row *rows, size_t count, IrLabel (*label)(const Words *, NameContext)) {
  Lexicon *lexicon = lexicon_new();
  for (const Row *row = rows; row < rows + count; row++) {
    g_auto(GStrv) names = g_strsplit(row->names, " ", -1);
    for (char **name = names; *name; name++) {
      IrLabel found = label(lexicon_split(lexicon, *name), row->context);
      if (found == row->label) continue;
      g_test_message("row %td: `%s` has label %d, not %d", row - rows, *name, found, row->label);
      g_test_fail();
    }
  }
  lexicon_free(lexicon);
}

static void test_variables(void) { check_rows(VARIABLES, G_N_ELEMENTS(VARIABLES), names_label); }

static IrLabel label_result(const Words *name, NameContext context) {
  return names_label_result(name, &(Words){0}, context);
}
static void test_results(void) { check_rows(RESULTS, G_N_ELEMENTS(RESULTS), label_result); }

static void test_fields(void) {
  static const struct {
    const char *record, *field;
    IrLabel label;
  } FIELDS[] = {
      {"SecretKey", "data_", SECRET}, {"PrivateKey", "d", SECRET},    {"Plaintext", "bytes", SECRET},
      {"Ciphertext", "data", PUBLIC}, {"PublicKey", "key", PUBLIC},   {"RsaKey", "e", NONE},
      {"SecretKey", "size", MEASURE}, {"SecretKey", "context", NONE}, {"PasswordChecker", "data", NONE},
      {"Signature", "key", SECRET},   {"Cipher", "data", NONE},       {"Cipher", "key", SECRET},
      {"AesKey", "bytes", SECRET},    {"DeviceKeys", "devX", NONE},   {"Ciphertext", "seed", PUBLIC},
  };
  Lexicon *lexicon = lexicon_new();
  for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
    g_test_message("%s::%s", FIELDS[i].record, FIELDS[i].field);
    g_assert_cmpint(names_label_field(lexicon_split(lexicon, FIELDS[i].field), lexicon_split(lexicon, FIELDS[i].record),
                                      (NameContext){.is_crypto = true, .is_field = true}),
                    ==, FIELDS[i].label);
  }
  lexicon_free(lexicon);
}

static void check_primitives(const char *list, bool expected) {
  Lexicon *lexicon = lexicon_new();
  g_auto(GStrv) names = g_strsplit(list, " ", -1);
  for (char **name = names; *name; name++) {
    g_test_message("%s", *name);
    g_assert_cmpint((lexicon_split(lexicon, *name)->any & (WORD_PRIMITIVE | WORD_STEM)) != 0, ==, expected);
  }
  lexicon_free(lexicon);
}

static void test_primitives(void) {
  check_primitives(
      "aes128_ctr AES_KEY aeskey chacha20_block ChaCha20 shake256_absorb RSADecrypt doencryption secp256k1 "
      "sha256_round rc4_init ed25519_add pbkdf2 triple_3des",
      true);
  check_primitives("hash sign design shape shared shake round mac dec caesar universal ECCEnabled keyPair", false);
}

static void test_odd_names(void) {
  Lexicon *lexicon = lexicon_new();
  g_autofree char *long_word = g_strnfill(100000, 'k');
  g_assert_cmpuint(lexicon_split(lexicon, long_word)->count, ==, 1);
  g_assert_cmpuint(lexicon_split(lexicon, NULL)->count, ==, 0);
  g_assert_cmpint(names_label(lexicon_split(lexicon, "clé_password"), (NameContext){0}), ==, SECRET);
  lexicon_free(lexicon);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/names/variables", test_variables);
  g_test_add_func("/names/results", test_results);
  g_test_add_func("/names/fields", test_fields);
  g_test_add_func("/names/primitives", test_primitives);
  g_test_add_func("/names/odd-names", test_odd_names);
  return g_test_run();
}
