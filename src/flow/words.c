// A name is cut at punctuation, digits and changes of case. Neighbouring pieces that spell a listed word are joined
// again (`plain_text`). A piece that is not listed is cut further only if all of it is listed words (`privkeybuf`), so
// `monkey` and `mask` stay whole.
#include "flow/words.h"

#include "base/arena.h"
#include "base/limits.h"
#include "base/vector.h"
#include "model/document.h"

#include <string.h>

// In the order of their bits.
static const char *const LISTS[] = {
    "secret",         "short_secret", "crypto_secret", "key",           "secret_kind", "public_kind", "ordinary_kind",
    "ordinary_owner", "protected",    "public",        "crypto_public", "about",       "size",        "count",
    "index",          "question",     "storage",       "primitive",     "stem",        "operation",   "arithmetic",
    "hint",           "producer",     "state",         "lone_secret",   "content",     "attention"};

// Letters that are run on before a word: device, host, pointer, number, member, global.
static const char PREFIX_LETTERS[] = "dhpnmg";
// Shorter words are found inside too many others.
enum { SHORTEST_PART = 3 };

typedef struct {
  uint32_t lists;
  uint64_t hint;
} Entry;

typedef VECTOR(Entry) Entries;

struct Lexicon {
  Arena *arena;
  GHashTable *entries; // Word to Entry.
  GHashTable *names;   // Name to Words.
  VECTOR(const char *) stems;
  uint32_t hint_count;
};

static void add_word(Lexicon *lexicon, const char *text, uint32_t list) {
  char *word = arena_printf(lexicon->arena, "%s", text);
  Entry *entry = g_hash_table_lookup(lexicon->entries, word);
  if (!entry) g_hash_table_insert(lexicon->entries, word, entry = ARENA_NEW(lexicon->arena, Entry, 1));
  entry->lists |= list;
  if (list == WORD_STEM) VECTOR_PUSH(lexicon->stems, word);
  if (list != WORD_HINT) return;
  g_assert(lexicon->hint_count < 64);
  entry->hint = UINT64_C(1) << lexicon->hint_count++;
}

Lexicon *lexicon_new(void) {
  Lexicon *lexicon = g_new0(Lexicon, 1);
  lexicon->arena = arena_new();
  lexicon->entries = g_hash_table_new(g_str_hash, g_str_equal);
  lexicon->names = g_hash_table_new(g_str_hash, g_str_equal);
  yaml_document_t document;
  document_parse_embedded(&document, "secrets.yaml");
  const yaml_node_t *lists = document_get(&document, yaml_document_get_root_node(&document), "words");
  g_assert(lists && lists->data.mapping.pairs.top - lists->data.mapping.pairs.start == G_N_ELEMENTS(LISTS));
  for (size_t list = 0; list < G_N_ELEMENTS(LISTS); list++) {
    yaml_node_t *words = document_get(&document, lists, LISTS[list]);
    g_assert(words);
    const yaml_node_t *word = NULL;
    for (size_t i = 0; (word = document_item(&document, words, i)); i++)
      add_word(lexicon, document_text(word), 1U << list);
  }
  yaml_document_delete(&document);
  return lexicon;
}

void lexicon_free(Lexicon *lexicon) {
  g_hash_table_unref(lexicon->entries);
  g_hash_table_unref(lexicon->names);
  VECTOR_FREE(lexicon->stems);
  arena_free(lexicon->arena);
  g_free(lexicon);
}

// The entry for the first `length` letters of `text`, or for their singular.
static const Entry *find_entry(const Lexicon *lexicon, const char *text, size_t length) {
  if (length > LIMIT_WORD_LETTERS) return NULL;
  char word[LIMIT_WORD_LETTERS + 1];
  g_strlcpy(word, text, length + 1);
  const Entry *entry = g_hash_table_lookup(lexicon->entries, word);
  if (entry || length < SHORTEST_PART || word[length - 1] != 's') return entry;
  word[length - 1] = 0;
  return g_hash_table_lookup(lexicon->entries, word);
}

// Appends the listed words that spell all of `text`, longest first, if at most `parts` of them do.
static bool add_parts(const Lexicon *lexicon, const char *text, unsigned parts, Entries *found) {
  size_t total = strlen(text);
  if (total < SHORTEST_PART || parts == 0) return total == 0;
  for (size_t length = MIN(total, LIMIT_WORD_LETTERS); length >= 2; length--) {
    const Entry *entry = find_entry(lexicon, text, length);
    if (!entry) continue;
    VECTOR_PUSH(*found, *entry);
    if (add_parts(lexicon, text + length, parts - 1, found)) return true;
    found->count--;
  }
  return false;
}

static bool add_with_letter(const Lexicon *lexicon, const char *piece, Entries *found) {
  if (!strchr(PREFIX_LETTERS, piece[0])) return false;
  const Entry *letter = find_entry(lexicon, piece, 1);
  VECTOR_PUSH(*found, letter ? *letter : (Entry){.lists = WORD_STORAGE});
  if (add_parts(lexicon, piece + 1, LIMIT_RUN_ON_WORDS, found)) return true;
  found->count--;
  return false;
}

static void add_piece(const Lexicon *lexicon, const char *piece, Entries *found) {
  const Entry *entry = find_entry(lexicon, piece, strlen(piece));
  if (entry)
    VECTOR_PUSH(*found, *entry);
  else if (!piece[1] || g_ascii_isdigit(piece[0]))
    VECTOR_PUSH(*found, (Entry){.lists = WORD_STORAGE | (g_ascii_isdigit(piece[0]) ? 0 : WORD_LETTER)});
  else if (!add_parts(lexicon, piece, LIMIT_RUN_ON_WORDS, found) && !add_with_letter(lexicon, piece, found))
    VECTOR_PUSH(*found, (Entry){0});
}

// Whether a new piece starts at `at`, which follows a letter or digit. `AESKey` is two pieces, and `IVs` is one.
static bool starts_piece(const char *at) {
  if (g_ascii_isdigit(at[0]) != g_ascii_isdigit(at[-1])) return true;
  if (!g_ascii_isupper(at[0])) return false;
  if (g_ascii_islower(at[-1])) return true;
  return g_ascii_islower(at[1]) && (at[1] != 's' || g_ascii_islower(at[2]));
}

static GPtrArray *cut_pieces(const char *name) {
  GPtrArray *pieces = g_ptr_array_new_with_free_func(g_free);
  for (const char *start = name; *start;) {
    const char *end = start + 1;
    if (g_ascii_isalnum(*start)) {
      while (g_ascii_isalnum(*end) && !starts_piece(end)) end++;
      g_ptr_array_add(pieces, g_ascii_strdown(start, end - start));
    }
    start = end;
  }
  return pieces;
}

// The listed word that pieces `index` and `index + 1` spell together. A single letter joins only digits: `s_key` is a
// key in shared memory and `s_k` a tile of a matrix.
static const Entry *find_joined(const Lexicon *lexicon, const GPtrArray *pieces, guint index) {
  if (index + 1 >= pieces->len) return NULL;
  const char *first = pieces->pdata[index];
  const char *second = pieces->pdata[index + 1];
  if ((!first[1] || !second[1]) && !g_ascii_isdigit(first[0]) && !g_ascii_isdigit(second[0])) return NULL;
  g_autofree char *joined = g_strconcat(first, second, NULL);
  return find_entry(lexicon, joined, strlen(joined));
}

static Words *split(Lexicon *lexicon, const char *name) {
  g_autoptr(GPtrArray) pieces = cut_pieces(name);
  Entries found = {0};
  for (guint i = 0; i < pieces->len; i++) {
    const Entry *joined = find_joined(lexicon, pieces, i);
    if (joined) {
      VECTOR_PUSH(found, *joined);
      i++;
    } else {
      add_piece(lexicon, pieces->pdata[i], &found);
    }
  }
  Words *words = ARENA_NEW(lexicon->arena, Words, 1);
  uint32_t *lists = ARENA_NEW(lexicon->arena, uint32_t, found.count);
  words->lists = lists;
  VECTOR_EACH (entry, found) {
    lists[words->count++] = entry->lists;
    words->any |= entry->lists;
    words->hints |= entry->hint;
  }
  VECTOR_FREE(found);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  VECTOR_EACH (stem, lexicon->stems) {
    if (strstr(lower, *stem)) words->any |= WORD_STEM;
  }
  return words;
}

const Words *lexicon_split(Lexicon *lexicon, const char *name) {
  if (!name) name = "";
  Words *words = g_hash_table_lookup(lexicon->names, name);
  if (!words)
    g_hash_table_insert(lexicon->names, arena_printf(lexicon->arena, "%s", name), words = split(lexicon, name));
  return words;
}
