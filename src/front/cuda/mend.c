// One row for each error. A mend looks at the tokens where the error stands, and leaves alone what it does not
// recognise, such as a macro call. Text is overwritten in place, so no line or column moves.
#include "front/cuda/mend.h"

#include <string.h>

typedef struct {
  Drafts *drafts;
  const Diagnostic *error;
  Draft *draft;
  uint32_t token; // The one that the error points at.
} Site;

static bool overwrite(Draft *draft, uint32_t offset, uint32_t length, char with) {
  if (draft->lexed->text[offset] == with) return false;
  memset(draft->lexed->text + offset, with, length);
  return draft->is_mended = true;
}

static bool give_both_sides(Drafts *drafts, Span span) {
  const Draft *draft = span.path ? drafts_get(drafts, span.path) : NULL;
  const Declaration *declaration = draft ? outline_at(&draft->outline, draft->lexed, draft_offset(draft, span)) : NULL;
  if (!declaration || declaration->name == TOKEN_NONE) return false;
  Edit *edit = &draft->edits[declaration - draft->outline.items];
  bool is_new = !edit->has_both_sides;
  edit->has_both_sides = true;
  return is_new;
}

// nvcc joins the sides that a function's declarations name.
static bool join_sides(const Site *site) {
  if (!site->error->previous.path || strstr(site->error->message, "__global__")) return false;
  bool has_changed = give_both_sides(site->drafts, site->error->span);
  return give_both_sides(site->drafts, site->error->previous) || has_changed;
}

// libcu++'s barriers have constructors, which nvcc leaves out in shared memory. They hold no data, so locals will do.
static bool unshare_barrier(const Site *site) {
  const Lexed *lexed = site->draft->lexed;
  bool is_barrier = false;
  for (uint32_t i = site->token; i > 0 && lexed->tokens.items[i - 1].kind != ';'; i--) {
    const Token *token = &lexed->tokens.items[i - 1];
    is_barrier |= lexer_is(lexed, token, "barrier pipeline_shared_state");
    if (lexer_is(lexed, token, "__shared__"))
      return is_barrier && overwrite(site->draft, token->offset, token->length, ' ');
  }
  return false;
}

// A special register written as `%laneid`, where clang wants `%%laneid`.
static bool drop_percent(const Site *site) {
  const Token *token = &site->draft->lexed->tokens.items[site->token];
  const char *text = site->draft->lexed->text;
  bool has_changed = false;
  for (uint32_t at = token->offset; at + 2 < token->offset + token->length; at++) {
    if (text[at] == '%' && text[at + 1] == '%')
      at++;
    else if (text[at] == '%' && g_ascii_isalpha(text[at + 1]))
      has_changed |= overwrite(site->draft, at, 1, ' ');
  }
  return has_changed;
}

// Operands of inline assembly with no comma between them: `"r"(a) "l"(b)`.
static bool add_comma(const Site *site) {
  const Lexed *lexed = site->draft->lexed;
  const Token *token = &lexed->tokens.items[site->token];
  bool is_operand = site->token > 0 && site->token + 1 < lexed->tokens.count && token[-1].kind == ')' &&
                    token[1].kind == '(' && lexed->text[token->offset] == '"';
  return is_operand && lexed->text[token->offset - 1] == ' ' && overwrite(site->draft, token->offset - 1, 1, ',');
}

// gcc lets `= {0}` clear an array of variable size. Left unwritten, the array holds no secret either.
static bool drop_zeros(const Site *site) {
  const Lexed *lexed = site->draft->lexed;
  const Token *tokens = lexed->tokens.items;
  for (uint32_t i = site->token; i + 1 < lexed->tokens.count && tokens[i].kind != ';'; i++) {
    if (tokens[i].kind != '=' || tokens[i + 1].kind != '{') continue;
    const Token *close = &tokens[tokens[i + 1].partner];
    bool is_zero =
        close == &tokens[i + 2] || (close == &tokens[i + 3] && lexer_is(lexed, &tokens[i + 2], "0 NULL nullptr"));
    return is_zero && close->line == tokens[i].line &&
           overwrite(site->draft, tokens[i].offset, close->offset + 1 - tokens[i].offset, ' ');
  }
  return false;
}

// Visual Studio formats a launch as `<< <grid, block >> >`, which nvcc reads and clang does not.
static bool join_chevrons(const Site *site) {
  char *text = site->draft->lexed->text;
  uint32_t start = site->draft->lexed->tokens.items[site->token].offset;
  while (start && text[start - 1] != '\n') start--;
  bool has_changed = false;
  for (char *at = text + start; *at && *at != ';'; at++) {
    size_t blanks = (*at == '<' || *at == '>') && at[1] == *at ? strspn(at + 2, " \t") : 0;
    if (!blanks || at[2 + blanks] != *at) continue;
    at[2 + blanks] = ' ';
    at[2] = *at;
    has_changed = site->draft->is_mended = true;
  }
  return has_changed;
}

static const struct {
  const char *message;
  bool (*mend)(const Site *site);
} mends[] = {{"cannot overload __", join_sides},
             {"initialization is not supported for __shared__", unshare_barrier},
             {"invalid % escape in inline assembly", drop_percent},
             {"expected ')'", add_comma},
             {"expected expression", join_chevrons},
             {"variable-sized object may not be initialized", drop_zeros}};

bool mend_errors(Drafts *drafts, const Diagnostics *errors) {
  bool has_changed = false;
  VECTOR_EACH (error, *errors) {
    Draft *draft = error->is_system ? NULL : drafts_get(drafts, error->span.path);
    if (!draft || !draft->lexed->tokens.count) continue;
    Site site = {drafts, error, draft, draft_token_at(draft, error->span)};
    for (size_t i = 0; i < G_N_ELEMENTS(mends); i++)
      if (strstr(error->message, mends[i].message)) has_changed |= mends[i].mend(&site);
  }
  return has_changed;
}
