// In English the last noun of a compound says what it is: `cipher_key` is a key, `key_digest` a digest and `key_len` a
// length. So the label comes from the last word that means anything, and the words before it only qualify a key.
#include "flow/names.h"

enum {
  SECRET_NOUNS = WORD_SECRET | WORD_SHORT_SECRET | WORD_CRYPTO_SECRET | WORD_LONE_SECRET | WORD_KEY,
  PUBLIC_NOUNS = WORD_PUBLIC | WORD_CRYPTO_PUBLIC,
};

// The lists of the words in [first, end).
static uint32_t lists_between(const Words *name, uint32_t first, uint32_t end) {
  uint32_t lists = 0;
  for (uint32_t i = first; i < end; i++) lists |= name->lists[i];
  return lists;
}

// Whether every word is in one of `lists`.
static bool is_made_of(const Words *name, uint32_t lists) {
  for (uint32_t i = 0; i < name->count; i++)
    if (!(name->lists[i] & lists)) return false;
  return true;
}

// Two letters after a long phrase, or after a letter that is no prefix (`base_m_sk`), are more likely a subscript.
static bool is_subscript(const Words *name, uint32_t at) {
  uint32_t unknown = 0;
  for (uint32_t i = 0; i < at; i++) unknown += name->lists[i] == 0;
  return unknown > 1 || (at > 1 && name->lists[at - 1] & WORD_LETTER);
}

static IrLabel label_secret_noun(const Words *name, uint32_t at, NameContext context) {
  uint32_t noun = name->lists[at];
  if (lists_between(name, 0, at) & WORD_PROTECTED) return IR_LABEL_PUBLIC_NAME;
  if (name->any & WORD_SECRET) return IR_LABEL_SECRET_NAME;
  if (name->any & WORD_PUBLIC_KIND) return noun & WORD_SHORT_SECRET ? IR_LABEL_NONE : IR_LABEL_PUBLIC_NAME;
  if (noun & WORD_KEY && name->any & WORD_SECRET_KIND) return IR_LABEL_SECRET_NAME;
  bool is_secret = context.is_crypto && !context.is_ordinary && !(name->any & WORD_ORDINARY_KIND);
  if (noun & WORD_SHORT_SECRET)
    is_secret = (context.is_crypto || !(context.is_small || context.is_ordinary)) && !is_subscript(name, at);
  if (noun & WORD_LONE_SECRET) is_secret &= is_made_of(name, WORD_LONE_SECRET | WORD_STORAGE);
  return is_secret && !context.is_parameters ? IR_LABEL_SECRET_NAME : IR_LABEL_NONE;
}

static IrLabel label_public_noun(const Words *name, uint32_t at, NameContext context) {
  uint32_t after = lists_between(name, at + 1, name->count);
  if (after & WORD_STATE) return IR_LABEL_NONE;
  if (name->lists[at] & WORD_PUBLIC) return IR_LABEL_PUBLIC_NAME;
  // An object called `cipher` or `mac` is the algorithm, and holds its key.
  if (context.is_record && name->lists[at] & (WORD_STEM | WORD_HINT)) return IR_LABEL_NONE;
  for (uint32_t i = at + 1; i < name->count; i++)
    if (!(name->lists[i] & WORD_STORAGE)) return IR_LABEL_NONE;
  return IR_LABEL_PUBLIC_NAME;
}

static bool is_measure(const Words *name, NameContext context) {
  uint32_t last = name->count;
  while (last > 1 && (name->lists[last - 1] & ~(WORD_CONTENT | WORD_LETTER)) == WORD_STORAGE) last--;
  uint32_t head = name->lists[last - 1];
  if (head & WORD_SIZE) return true;
  bool is_of_secret = name->any & SECRET_NOUNS;
  if (!context.is_number) return is_of_secret && head & (WORD_COUNT | WORD_INDEX) && !(head & WORD_STORAGE);
  if (name->lists[0] & WORD_QUESTION && name->count > 1) return true;
  for (uint32_t i = 0; i < name->count; i++)
    if (name->lists[i] & (WORD_SIZE | WORD_COUNT) && !(name->lists[i] & WORD_STORAGE)) return true;
  // A local `index` or `bits` is often computed from a secret, on its way into a table.
  return name->any & (WORD_INDEX | WORD_COUNT) && (is_of_secret || context.is_field);
}

IrLabel names_label(const Words *name, NameContext context) {
  if (name->count == 0) return IR_LABEL_NONE;
  if (is_measure(name, context)) return IR_LABEL_MEASURE;
  uint32_t nouns = SECRET_NOUNS | WORD_ABOUT | (context.is_crypto ? PUBLIC_NOUNS : WORD_PUBLIC);
  for (uint32_t at = name->count; at-- > 0;) {
    uint32_t word = name->lists[at];
    if (!(word & nouns)) continue;
    if (word & WORD_ABOUT) return IR_LABEL_NONE;
    IrLabel label = word & SECRET_NOUNS ? label_secret_noun(name, at, context) : label_public_noun(name, at, context);
    if (label != IR_LABEL_NONE) return label;
  }
  return IR_LABEL_NONE;
}

static bool ends_with_noun(const Words *name) {
  uint32_t last = name->count;
  while (last > 0 && (name->lists[last - 1] & ~(WORD_CONTENT | WORD_LETTER)) == WORD_STORAGE) last--;
  return last > 0 && name->lists[last - 1] & (SECRET_NOUNS | PUBLIC_NOUNS);
}

IrLabel names_label_field(const Words *name, const Words *record, NameContext context) {
  IrLabel label = names_label(name, context);
  if (label == IR_LABEL_MEASURE || context.is_small || !ends_with_noun(record)) return label;
  if (!is_made_of(name, WORD_STORAGE | WORD_KEY | WORD_CRYPTO_SECRET)) return label;
  context.is_number = false;
  context.is_record = true;
  IrLabel of_record = names_label(record, context);
  // A `Signature` may be the scheme, with its key, but the key of a `PublicKey` is public.
  if (of_record == IR_LABEL_PUBLIC_NAME && name->any & WORD_KEY && !(record->any & WORD_KEY)) return label;
  // A record that is just called a key often has public parts too.
  bool is_all_secret = record->any & (WORD_SECRET | WORD_SECRET_KIND);
  if (of_record == IR_LABEL_SECRET_NAME && !is_all_secret && !(name->any & WORD_CONTENT)) return label;
  return of_record == IR_LABEL_SECRET_NAME || of_record == IR_LABEL_PUBLIC_NAME ? of_record : label;
}

IrLabel names_label_result(const Words *name, const Words *record, NameContext context) {
  if (!ends_with_noun(name)) return IR_LABEL_NONE;
  // Without a verb it is an accessor. `hash_password` and `encrypt_with_key` return something else.
  uint32_t parts = SECRET_NOUNS | WORD_PUBLIC | WORD_SECRET_KIND | WORD_PUBLIC_KIND | WORD_STORAGE;
  bool is_produced = name->lists[0] & WORD_PRODUCER && !(name->any & WORD_QUESTION);
  if (!is_produced && !is_made_of(name, parts)) return IR_LABEL_NONE;
  // An accessor gives what the field of that name would hold.
  IrLabel label = name->any & SECRET_NOUNS ? names_label_field(name, record, context) : names_label(name, context);
  if (label == IR_LABEL_SECRET_NAME && context.is_number) return IR_LABEL_NONE;
  return label == IR_LABEL_MEASURE ? IR_LABEL_NONE : label;
}
