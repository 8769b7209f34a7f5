// seep-fuzz: libFuzzer's entry points, for the target that $SEEP_FUZZ_TARGET names. Changing bytes at random seldom
// leaves code that parses, so half the changes to a text move whole words and lines instead.
#include "targets.h"

#include <stdlib.h>

enum { WORD_TRIES = 32 };

// libFuzzer passes no context.
static Bench bench;
static const FuzzTarget *target;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

typedef struct {
  size_t start, size;
} Piece;

static bool is_in_word(char letter) { return g_ascii_isalnum(letter) || (letter && strchr("_%@!$-", letter)); }

static bool is_in_line(char letter) { return letter != '\n'; }

static Piece pick(const GString *text, GRand *random, bool (*belongs)(char)) {
  size_t start = (size_t)g_rand_int_range(random, 0, (gint32)text->len), end = start;
  while (start && belongs(text->str[start - 1])) start--;
  while (end < text->len && belongs(text->str[end])) end++;
  return (Piece){start, end - start};
}

static void replace(GString *text, Piece old, const char *fresh, size_t size) {
  g_autofree char *copy = g_memdup2(fresh, size + 1);
  g_string_insert_len(g_string_erase(text, (gssize)old.start, (gssize)old.size), (gssize)old.start, copy, (gssize)size);
}

static char sort_of(char first) { return g_ascii_isalpha(first) ? 'a' : g_ascii_isdigit(first) ? '0' : first; }

// A number takes the place of a number, and `%name` that of another such name.
static void change_word(GString *text, GRand *random) {
  static const char *const EDGES[] = {
      "0", "-1", "1", "65536", "2147483648", "4294967295", "9223372036854775807", "-9223372036854775808"};
  Piece old = pick(text, random, is_in_word), other = old;
  char sort = sort_of(text->str[old.start]);
  for (int i = 0; i < WORD_TRIES && (other.start == old.start || sort_of(text->str[other.start]) != sort); i++)
    other = pick(text, random, is_in_word);
  const char *edge = EDGES[g_rand_int_range(random, 0, G_N_ELEMENTS(EDGES))];
  if (sort == '0' && g_rand_boolean(random))
    replace(text, old, edge, strlen(edge));
  else
    replace(text, old, text->str + other.start, other.size);
}

static void change_line(GString *text, GRand *random) {
  Piece old = pick(text, random, is_in_line), other = pick(text, random, is_in_line);
  if (g_rand_boolean(random))
    replace(text, old, "", 0);
  else
    replace(text, (Piece){old.start}, text->str + other.start, MIN(other.size + 1, text->len - other.start));
}

// NOLINTBEGIN(misc-use-internal-linkage): libFuzzer calls these.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
  if (!target->is_text || !size || seed % 2) return LLVMFuzzerMutate(data, size, most);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
  (g_rand_int_range(random, 0, 3) ? change_word : change_line)(text, random);
  size = MIN(text->len, most);
  memcpy(data, text->str, size);
  return size;
}

int LLVMFuzzerInitialize(G_GNUC_UNUSED int *count, G_GNUC_UNUSED char ***arguments) {
  target = target_find(g_getenv("SEEP_FUZZ_TARGET"));
  if (!target) g_error("SEEP_FUZZ_TARGET names no target; run tests/fuzz/fuzz.py instead");
  bench = bench_open();
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  target_run(target, &bench, data, size);
  return 0;
}
// NOLINTEND(misc-use-internal-linkage)
