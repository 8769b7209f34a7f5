// Names and constants. Each distinct string of a file is one Word, which also remembers its constant and its uses.
#include "front/syntax/draft.h"

#include <string.h>

enum { NUMBER_DIGITS = 72, REPLACEMENT_CHARACTER = 0xfffd };

static guint word_hash(const void *word) { return ((const Word *)word)->hash; }

static gboolean word_equal(const void *left, const void *right) {
  const Word *a = left;
  const Word *b = right;
  return a->size == b->size && memcmp(a->text, b->text, a->size) == 0;
}

static Value add_constant(Builder *builder, IrConstant constant) {
  VECTOR_PUSH(builder->constants, constant);
  return (builder->constants.count - 1) | IR_CONSTANT_BIT;
}

void constants_start(Builder *builder) {
  builder->words = g_hash_table_new(word_hash, word_equal);
  builder->integers = g_hash_table_new(NULL, NULL);
  add_constant(builder, (IrConstant){IR_CONSTANT_UNDEFINED});
  add_constant(builder, (IrConstant){IR_CONSTANT_UNDEFINED});
  add_constant(builder, (IrConstant){IR_CONSTANT_OTHER});
}

Word *constants_word(Builder *builder, const char *text, size_t size) {
  // FNV-1a, seeded with an address so that no file can be written to collide.
  uint64_t hash = (uintptr_t)builder->words;
  for (size_t i = 0; i < size; i++) hash = (hash ^ (uint8_t)text[i]) * 0x100000001b3U;
  Word key = {text, (uint32_t)size, (uint32_t)(hash ^ hash >> 32), VALUE_NONE, VALUE_NONE};
  Word *word = g_hash_table_lookup(builder->words, &key);
  if (word) return word;
  word = arena_alloc(builder->arena, sizeof(Word) + size + 1);
  *word = key;
  word->text = memcpy(word + 1, text, size);
  g_hash_table_add(builder->words, word);
  return word;
}

Value constants_text(Builder *builder, Word *word) {
  if (word->constant == VALUE_NONE)
    word->constant = add_constant(builder, (IrConstant){IR_CONSTANT_TEXT, .text = word->text});
  return word->constant;
}

const IrConstant *constants_find(const Builder *builder, Value value) {
  if (value == VALUE_NONE) value = VALUE_UNDEFINED;
  return value_is_constant(value) ? &builder->constants.items[value & ~IR_CONSTANT_BIT] : NULL;
}

const char *builder_source(const Builder *builder) { return builder->source; }

Name builder_name(Builder *builder, const char *text) { return constants_word(builder, text, strlen(text))->text; }

Name builder_name_sized(Builder *builder, const char *text, size_t size) {
  if (!size) return builder_name(builder, "");
  if (!memchr(text, 0, size)) return constants_word(builder, text, size)->text;
  g_autoptr(GString) kept = g_string_sized_new(size);
  for (size_t i = 0; i < size; i++)
    if (text[i]) g_string_append_c(kept, text[i]);
  return builder_name(builder, kept->str);
}

Name builder_name_of(Builder *builder, const Node *node) {
  return node ? builder_name_sized(builder, builder->source + node->start, node->end - node->start)
              : builder_name(builder, "");
}

bool builder_is(const Builder *builder, const Node *node, const char *text) {
  size_t size = strlen(text);
  return node && node->end - node->start == size && memcmp(builder->source + node->start, text, size) == 0;
}

Value builder_text(Builder *builder, Name text) {
  return constants_text(builder, constants_word(builder, text, strlen(text)));
}

Name builder_text_of(const Builder *builder, Value value) {
  const IrConstant *constant = constants_find(builder, value);
  return constant && constant->kind == IR_CONSTANT_TEXT ? constant->text : NULL;
}

Value builder_truth(Builder *builder, bool truth) { return builder_text(builder, truth ? "true" : "false"); }

Value builder_other(const Builder *builder) {
  (void)builder;
  return VALUE_OTHER;
}

Value builder_integer(Builder *builder, int64_t value) {
  void *key = (void *)(intptr_t)value;
  Value constant = GPOINTER_TO_UINT(g_hash_table_lookup(builder->integers, key));
  if (constant) return constant;
  constant = add_constant(builder, (IrConstant){IR_CONSTANT_INTEGER, .value = value});
  g_hash_table_insert(builder->integers, key, GUINT_TO_POINTER(constant));
  return constant;
}

static unsigned base_of(const char *digits) {
  if (digits[0] != '0') return 10;
  switch (g_ascii_tolower(digits[1])) {
  case 'x': return 16;
  case 'o': return 8;
  case 'b': return 2;
  default: return 10;
  }
}

Value builder_number(Builder *builder, const Node *literal) {
  if (!literal || literal->end - literal->start >= NUMBER_DIGITS) return VALUE_OTHER;
  char digits[NUMBER_DIGITS] = {0};
  for (uint32_t i = literal->start, count = 0; i < literal->end; i++)
    if (builder->source[i] != '_') digits[count++] = builder->source[i];
  unsigned base = base_of(digits);
  char *suffix = NULL;
  uint64_t value = g_ascii_strtoull(digits + (base == 10 ? 0 : 2), &suffix, base);
  bool is_integer = !*suffix || strchr("nlLu", *suffix) || (*suffix == 'i' && suffix[1]);
  return is_integer && value <= INT64_MAX ? builder_integer(builder, (int64_t)value) : VALUE_OTHER;
}

// Appends the character whose code is the next digits, up to `most` of them, and returns where they end.
static const char *append_code(GString *text, const char *next, const char *end, int base, int most) {
  gunichar code = 0;
  for (int digit = 0; most-- && next < end && (digit = g_ascii_xdigit_value(*next)) >= 0 && digit < base; next++)
    code = code * base + digit;
  if (code) g_string_append_unichar(text, g_unichar_validate(code) ? code : REPLACEMENT_CHARACTER);
  return next;
}

// Appends what the escape after a backslash means, and returns where it ends.
static const char *append_escape(GString *text, const char *next, const char *end, bool drops_backslash) {
  static const char letters[] = "ntrbfv\\'\"";
  static const char meanings[] = "\n\t\r\b\f\v\\'\"";
  const char *letter = memchr(letters, *next, sizeof letters - 1);
  if (letter) {
    g_string_append_c(text, meanings[letter - letters]);
    return next + 1;
  }
  if (*next == '\n') return next + 1;
  if (*next == '\r') return next + 1 + (next + 1 < end && next[1] == '\n');
  if (*next >= '0' && *next <= '7') return append_code(text, next, end, 8, 3);
  if (*next == 'x') return append_code(text, next + 1, end, 16, 2);
  if (*next == 'u' && next + 1 < end && next[1] == '{') {
    next = append_code(text, next + 2, end, 16, INT_MAX);
    return next + (next < end);
  }
  if (*next == 'u') return append_code(text, next + 1, end, 16, 4);
  if (drops_backslash) return next;
  if (*next == 'U') return append_code(text, next + 1, end, 16, 8);
  g_string_append_c(text, *next == 'a' ? '\a' : '\\');
  return next + (*next == 'a');
}

Value builder_escaped_text(Builder *builder, uint32_t start, uint32_t end) {
  const char *next = builder->source + start;
  const char *last = builder->source + MAX(start, end);
  GString *text = g_string_truncate(builder->scratch, 0);
  while (next < last) {
    char byte = *next++;
    if (byte == '\\' && next < last)
      next = append_escape(text, next, last, builder->lowering->drops_backslash);
    else if (byte && (byte != '\r' || *next != '\n'))
      g_string_append_c(text, byte);
  }
  return constants_text(builder, constants_word(builder, text->str, text->len));
}
