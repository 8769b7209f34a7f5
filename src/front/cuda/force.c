// clang emits an inline function only where it is used, so a header-only class with no caller would go unseen. Emitting
// all of them costs too much. A name is relevant if its text names a call on GPU memory, a launch, Thrust or a relevant
// name; a class is one name for all its methods.
#include "front/cuda/force.h"

#include "input/source.h"

#include <string.h>

enum { MOST_PASSES = 8 };

typedef struct {
  GHashTable *names;
  GString *word;
  bool grew;
} Relevance;

static const char *word_of(Relevance *relevance, const Lexed *lexed, const Token *token) {
  return g_string_append_len(g_string_truncate(relevance->word, 0), lexed->text + token->offset, token->length)->str;
}

static bool is_relevant(Relevance *relevance, const Lexed *lexed, const Token *token) {
  if (token->kind != TOKEN_WORD) return token->kind == TOKEN_LAUNCH;
  const char *word = word_of(relevance, lexed, token);
  return g_hash_table_contains(relevance->names, word) || source_token_traits(lexed, token) & SOURCE_MANAGES_MEMORY ||
         g_str_has_prefix(word, "cudaMem") || g_str_has_prefix(word, "cuMem") || g_str_equal(word, "thrust");
}

static void spread(Relevance *relevance, const Lexed *lexed, const Token *name, const Token *first, const Token *last) {
  if (g_hash_table_contains(relevance->names, word_of(relevance, lexed, name))) return;
  while (first <= last && !is_relevant(relevance, lexed, first)) first++;
  if (first > last) return;
  g_hash_table_add(relevance->names, lexer_spelling(lexed, name));
  relevance->grew = true;
}

// TOKEN_NONE for a declaration that cannot become relevant.
static uint32_t subject_of(const Declaration *declaration) {
  if (declaration->kind == DECLARATION_OTHER) return TOKEN_NONE;
  return declaration->kind == DECLARATION_FUNCTION && declaration->owner != TOKEN_NONE ? declaration->owner
                                                                                       : declaration->name;
}

static void spread_through(Relevance *relevance, const Draft *draft) {
  const Lexed *lexed = draft->lexed;
  const Token *tokens = lexed->tokens.items;
  VECTOR_EACH (directive, lexed->directives) {
    if (directive->word_count < 3 || !lexer_directive_is(lexed, directive, "define")) continue;
    const Token *words = &lexed->directive_words.items[directive->first_word];
    spread(relevance, lexed, &words[1], &words[2], &words[directive->word_count - 1]);
  }
  VECTOR_EACH (declaration, draft->outline) {
    const Token *first = &tokens[declaration->first], *last = &tokens[declaration->last];
    if (subject_of(declaration) != TOKEN_NONE)
      spread(relevance, lexed, &tokens[subject_of(declaration)], first, last);
    else if (last - first > 2 && lexer_is(lexed, first, "using typedef"))
      spread(relevance, lexed, lexer_is(lexed, first, "using") ? first + 1 : last - 1, first, last);
  }
}

static bool can_be_forced(const Lexed *lexed, const Declaration *declaration) {
  return declaration->kind == DECLARATION_FUNCTION && !declaration->is_template &&
         !outline_head_has(lexed, declaration, "__device__ __global__ constexpr consteval") &&
         (declaration->is_member || outline_head_has(lexed, declaration, "static inline __inline__ __forceinline__"));
}

static void mark(Relevance *relevance, const Draft *draft) {
  const Lexed *lexed = draft->lexed;
  // Forcing restores line numbers with #line, which would undo the file's own.
  VECTOR_EACH (directive, lexed->directives)
    if (lexer_directive_is(lexed, directive, "line")) return;
  for (uint32_t i = 0; i < draft->outline.count; i++) {
    const Declaration *declaration = &draft->outline.items[i];
    draft->edits[i].is_forced =
        can_be_forced(lexed, declaration) &&
        g_hash_table_contains(relevance->names,
                              word_of(relevance, lexed, &lexed->tokens.items[subject_of(declaration)]));
  }
}

void force_choose(const Drafts *drafts) {
  const GPtrArray *all = drafts_all(drafts);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) word = g_string_new(NULL);
  Relevance relevance = {names, word, true};
  for (int pass = 0; pass < MOST_PASSES && relevance.grew; pass++) {
    relevance.grew = false;
    for (guint i = all->len; i--;) spread_through(&relevance, all->pdata[i]);
  }
  for (guint i = 0; i < all->len; i++) mark(&relevance, all->pdata[i]);
}
