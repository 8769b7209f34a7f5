// Blanking turns tokens into spaces and leaves comments and directives, so conditionals still pair up. Forcing inserts
// an attribute, followed by a #line and enough spaces to put the next token back where it was.
#include "front/cuda/drafts.h"

#include "base/limits.h"
#include "front/cuda/scratch.h"

#include <string.h>

struct Drafts {
  GHashTable *by_path;
  GPtrArray *all;
};

static void draft_free(void *data) {
  Draft *draft = data;
  g_free(draft->path);
  lexer_free(draft->lexed);
  VECTOR_FREE(draft->outline);
  VECTOR_FREE(draft->line_starts);
  g_free(draft->edits);
  g_free(draft->directive_edits);
  g_free(draft);
}

Drafts *drafts_new(void) {
  Drafts *drafts = g_new(Drafts, 1);
  *drafts = (Drafts){g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new_with_free_func(draft_free)};
  return drafts;
}

void drafts_free(Drafts *drafts) {
  g_hash_table_unref(drafts->by_path);
  g_ptr_array_unref(drafts->all);
  g_free(drafts);
}

static Draft *add_draft(Drafts *drafts, const char *path, Lexed *lexed) {
  Draft *draft = g_new(Draft, 1);
  *draft = (Draft){g_strdup(path), false, lexed, outline_of(lexed)};
  draft->edits = g_new0(Edit, draft->outline.count);
  draft->directive_edits = g_new0(Edit, lexed->directives.count);
  draft->line_starts = lexer_line_starts(lexed->text, lexed->size);
  g_hash_table_insert(drafts->by_path, draft->path, draft);
  g_ptr_array_add(drafts->all, draft);
  return draft;
}

Draft *drafts_get(Drafts *drafts, const char *path) {
  Draft *draft = g_hash_table_lookup(drafts->by_path, path);
  Lexed *lexed = draft ? NULL : lexer_read(path, NULL);
  return lexed ? add_draft(drafts, path, lexed) : draft;
}

void drafts_substitute(Drafts *drafts, const char *path, const char *text) {
  add_draft(drafts, path, lexer_split(text, strlen(text)))->is_mended = true;
}

const GPtrArray *drafts_all(const Drafts *drafts) { return drafts->all; }

uint32_t draft_offset(const Draft *draft, Span span) {
  if (!span.line || span.line > draft->line_starts.count) return draft->lexed->size;
  return MIN(draft->line_starts.items[span.line - 1] + MAX(span.column, 1) - 1, draft->lexed->size);
}

uint32_t draft_token_at(const Draft *draft, Span span) {
  const Lexed *lexed = draft->lexed;
  uint32_t offset = draft_offset(draft, span), low = 0, high = lexed->tokens.count;
  while (low + 1 < high) {
    uint32_t middle = (low + high) / 2;
    if (lexed->tokens.items[middle].offset <= offset)
      low = middle;
    else
      high = middle;
  }
  return low;
}

// The first directive that ends at or after `offset`.
static uint32_t directive_from(const Lexed *lexed, uint32_t offset) {
  uint32_t low = 0, high = lexed->directives.count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (lexed->directives.items[middle].end < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const Directive *draft_directive_at(const Draft *draft, uint32_t offset) {
  uint32_t index = directive_from(draft->lexed, offset);
  const Directive *directives = draft->lexed->directives.items;
  return index < draft->lexed->directives.count && directives[index].offset <= offset ? &directives[index] : NULL;
}

static void blank_bytes(char *text, uint32_t from, uint32_t to) {
  for (; from < to; from++)
    if (text[from] != '\n' && text[from] != '\r') text[from] = ' ';
}

// Blanks from one token to another, both included. An #include or #pragma between them belongs to the code.
static void blank_tokens(const Lexed *lexed, char *text, uint32_t first, uint32_t last) {
  uint32_t from = lexed->tokens.items[first].offset,
           to = lexed->tokens.items[last].offset + lexed->tokens.items[last].length;
  for (uint32_t i = directive_from(lexed, from); i < lexed->directives.count && lexed->directives.items[i].offset < to;
       i++) {
    const Directive *directive = &lexed->directives.items[i];
    if (lexer_directive_is(lexed, directive, "include pragma error")) continue;
    blank_bytes(text, from, directive->offset);
    from = directive->end;
  }
  blank_bytes(text, from, to);
}

static void cut(const Lexed *lexed, char *text, const Declaration *declaration, CutDepth depth) {
  const Token *tokens = lexed->tokens.items;
  if (depth == CUT_WHOLE) {
    blank_tokens(lexed, text, declaration->first, declaration->last);
    return;
  }
  // The braces stay where they are. Handlers go with the body, and so does their `try`.
  uint32_t body = declaration->body;
  uint32_t first = depth == CUT_INITIALIZERS ? MIN(declaration->initializers, body) : body;
  blank_tokens(lexed, text, first - lexer_is(lexed, &tokens[first - 1], "try"), declaration->last);
  text[tokens[body].offset] = '{';
  if (declaration->last > body) text[tokens[declaration->last].offset] = '}';
}

// After `static` or `inline`, or else before the name and its qualifiers, an attribute is always in place.
static const Token *attribute_place(const Lexed *lexed, const Declaration *function) {
  const Token *tokens = lexed->tokens.items;
  for (uint32_t i = function->name; i-- > function->first;)
    if (lexer_is(lexed, &tokens[i], "static inline __inline__ __forceinline__")) return &tokens[i + 1];
  uint32_t at = function->name - (function->name > function->first && tokens[function->name - 1].kind == '~');
  while (at >= function->first + 2 && tokens[at - 1].kind == TOKEN_SCOPE) {
    at -= 2;
    if (tokens[at].kind != '>') continue;
    while (at > function->first + 1 && tokens[at].kind != '<') at--;
    at -= at > function->first;
  }
  return &tokens[at];
}

static GString *add_attributes(const Draft *draft, const char *text, bool may_force) {
  GString *forced = g_string_sized_new(draft->lexed->size);
  uint32_t copied = 0;
  for (uint32_t i = 0; i < draft->outline.count; i++) {
    const Edit *edit = &draft->edits[i];
    bool is_forced = may_force && edit->is_forced && !edit->depth;
    if (!is_forced && !edit->has_both_sides) continue;
    const Token *token = attribute_place(draft->lexed, &draft->outline.items[i]);
    if (text[token->offset] == ' ' || token->offset < copied) continue; // It or its record is blanked.
    if (token->offset - draft->line_starts.items[token->line - 1] > LIMIT_EDITED_COLUMN) continue;
    g_string_append_len(forced, text + copied, token->offset - copied);
    g_string_append_printf(forced, " __attribute__((%s))\n#line %u\n%*s",
                           edit->has_both_sides ? "host, device" : "used", token->line,
                           (int)(token->offset - draft->line_starts.items[token->line - 1]), "");
    copied = token->offset;
  }
  return g_string_append_len(forced, text + copied, draft->lexed->size - copied);
}

// NULL if the file has no edits.
static GString *edited_text(const Draft *draft, bool may_force) {
  const Lexed *lexed = draft->lexed;
  g_autofree char *text = g_memdup2(lexed->text, lexed->size + 1);
  // The program is to take its branches for nvcc, while the toolkit's headers must go on seeing clang.
  VECTOR_EACH (word, lexed->directive_words)
    if (draft->is_users && lexer_is(lexed, word, "__NVCC__")) memcpy(text + word->offset, "__CUDA__", word->length);
  for (uint32_t i = 0; i < draft->outline.count; i++)
    if (draft->edits[i].depth && draft->edits[i].depth != CUT_WHOLE)
      cut(lexed, text, &draft->outline.items[i], draft->edits[i].depth);
  for (uint32_t i = 0; i < draft->outline.count; i++)
    if (draft->edits[i].depth == CUT_WHOLE) cut(lexed, text, &draft->outline.items[i], CUT_WHOLE);
  for (uint32_t i = 0; i < lexed->directives.count; i++) {
    const Directive *directive = &lexed->directives.items[i];
    if (!draft->directive_edits[i].depth) continue;
    blank_bytes(text, directive->offset, directive->end);
    // A condition that cannot be read counts as false.
    const char *never = lexer_directive_is(lexed, directive, "elif")              ? "#elif 0"
                        : lexer_directive_is(lexed, directive, "if ifdef ifndef") ? "#if 0"
                                                                                  : "";
    for (uint32_t at = directive->offset; *never && at < directive->end; at++) text[at] = *never++;
  }
  g_autoptr(GString) edited = add_attributes(draft, text, may_force);
  return !draft->is_mended && edited->len == lexed->size && memcmp(edited->str, lexed->text, lexed->size) == 0
             ? NULL
             : g_steal_pointer(&edited);
}

// clang cuts a remap at its first `;`. It knows a file by its inode, so a link beside the copy can name such a one.
static char *remap_of(const char *path, const char *copy) {
  if (!strchr(path, ';')) return g_strconcat(path, ";", copy, NULL);
  g_autofree char *link = g_strconcat(copy, "-original", NULL);
  scratch_link(link, path);
  return g_strconcat(link, ";", copy, NULL);
}

GPtrArray *drafts_write(const Drafts *drafts, const char *folder, bool may_force) {
  GPtrArray *remaps = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < drafts->all->len; i++) {
    const Draft *draft = drafts->all->pdata[i];
    g_autoptr(GString) text = edited_text(draft, may_force);
    g_autofree char *copy = g_strdup_printf("%s/draft-%u", folder, i);
    if (text && scratch_write(copy, text->str, text->len)) g_ptr_array_add(remaps, remap_of(draft->path, copy));
  }
  return remaps;
}
