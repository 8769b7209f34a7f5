// One pass over the bytes. Conditionals are not evaluated: all branches are kept, so that whichever the compiler takes
// can be found again. Branches that each open the same brace would spoil the pairing of brackets, so only the first of
// those is kept.
#include "input/lexer.h"

#include "input/tree.h"

#include <string.h>

typedef struct {
  int depth;         // Of brackets, at the #if.
  bool is_hiding;    // This branch is left out.
  bool outer_hiding; // The whole conditional is left out.
} Conditional;

typedef struct {
  Lexed *lexed;
  const char *at, *end;
  uint32_t line;
  int depth;
  VECTOR(Conditional) conditionals;
} Lexer;

static bool is_word_byte(char c) { return g_ascii_isalnum(c) || c == '_' || c == '$' || (unsigned char)c >= 0x80; }

static bool ends_line(const char *at) { return *at == '\n' || (*at == '\r' && at[1] != '\n'); }

static bool at_line_end(const Lexer *lexer) { return ends_line(lexer->at); }

static void advance(Lexer *lexer) {
  if (lexer->at == lexer->end) return;
  lexer->line += at_line_end(lexer);
  lexer->at++;
}

static void advance_to(Lexer *lexer, const char *closer) {
  size_t length = strlen(closer);
  const char *found = memmem(lexer->at, lexer->end - lexer->at, closer, length);
  const char *stop = found ? found + length : lexer->end;
  while (lexer->at < stop) advance(lexer);
}

static bool skip_splice(Lexer *lexer) {
  if (*lexer->at != '\\') return false;
  const char *after = lexer->at + 1 + strspn(lexer->at + 1, " \t\r");
  if (*after != '\n') return false;
  while (lexer->at <= after) advance(lexer);
  return true;
}

// Stops at a token or at the end of the line.
static void skip_blanks(Lexer *lexer) {
  while (lexer->at < lexer->end && !at_line_end(lexer)) {
    if (lexer->at[0] == '/' && lexer->at[1] == '*') {
      lexer->at += 2;
      advance_to(lexer, "*/");
    } else if (lexer->at[0] == '/' && lexer->at[1] == '/') {
      while (lexer->at < lexer->end && !at_line_end(lexer))
        if (!skip_splice(lexer)) lexer->at++;
    } else if ((unsigned char)*lexer->at <= ' ') {
      lexer->at++;
    } else if (!skip_splice(lexer)) {
      return;
    }
  }
}

static void skip_quoted(Lexer *lexer) {
  char quote = *lexer->at++;
  while (lexer->at < lexer->end && *lexer->at != quote && !at_line_end(lexer)) {
    if (skip_splice(lexer)) continue;
    if (*lexer->at == '\\') advance(lexer);
    advance(lexer);
  }
  if (*lexer->at == quote) lexer->at++;
}

static void skip_raw_string(Lexer *lexer) {
  enum { LONGEST_DELIMITER = 16 };
  const char *open = memchr(lexer->at, '(', MIN(lexer->end - lexer->at, LONGEST_DELIMITER + 2));
  if (!open) {
    skip_quoted(lexer);
    return;
  }
  g_autofree char *closer = g_strdup_printf(")%.*s\"", (int)(open - lexer->at - 1), lexer->at + 1);
  advance_to(lexer, closer);
}

static uint32_t skip_token(Lexer *lexer) {
  const char *start = lexer->at;
  if (g_ascii_isdigit(*start)) {
    while (is_word_byte(*lexer->at) || *lexer->at == '.' || (*lexer->at == '\'' && g_ascii_isalnum(lexer->at[1])))
      lexer->at++;
    return TOKEN_LITERAL;
  }
  if (is_word_byte(*start)) {
    while (is_word_byte(*lexer->at)) lexer->at++;
    Token word = {.offset = start - lexer->lexed->text, .length = lexer->at - start};
    if (*lexer->at != '"' || !lexer_is(lexer->lexed, &word, "R LR uR UR u8R")) return TOKEN_WORD;
    skip_raw_string(lexer);
    return TOKEN_LITERAL;
  }
  if (*start == '"' || *start == '\'') {
    skip_quoted(lexer);
    return TOKEN_LITERAL;
  }
  uint32_t kind = strncmp(start, "::", 2) == 0 ? TOKEN_SCOPE : strncmp(start, "<<<", 3) == 0 ? TOKEN_LAUNCH : *start;
  lexer->at += kind == TOKEN_LAUNCH ? 3 : kind == TOKEN_SCOPE ? 2 : 1;
  return kind;
}

static Token next_token(Lexer *lexer) {
  Token token = {.offset = lexer->at - lexer->lexed->text, .line = lexer->line, .partner = TOKEN_NONE};
  token.kind = skip_token(lexer);
  token.length = lexer->at - lexer->lexed->text - token.offset;
  return token;
}

static Conditional *innermost(const Lexer *lexer) {
  return lexer->conditionals.count ? &lexer->conditionals.items[lexer->conditionals.count - 1] : NULL;
}

static bool is_hiding(const Lexer *lexer) { return innermost(lexer) && innermost(lexer)->is_hiding; }

static void follow_conditional(Lexer *lexer, const Directive *directive) {
  const Lexed *lexed = lexer->lexed;
  Conditional *open = innermost(lexer);
  if (lexer_directive_is(lexed, directive, "if ifdef ifndef")) {
    bool never =
        directive->word_count == 2 && lexer_is(lexed, &lexed->directive_words.items[directive->first_word + 1], "0");
    VECTOR_PUSH(lexer->conditionals, (Conditional){lexer->depth, never || is_hiding(lexer), is_hiding(lexer)});
  } else if (open && lexer_directive_is(lexed, directive, "else elif elifdef elifndef")) {
    open->is_hiding = open->outer_hiding || open->depth != lexer->depth;
  } else if (open && lexer_directive_is(lexed, directive, "endif")) {
    lexer->conditionals.count--;
  }
}

static void read_directive(Lexer *lexer) {
  Lexed *lexed = lexer->lexed;
  Directive directive = {
      .offset = lexer->at - lexed->text, .line = lexer->line, .first_word = lexed->directive_words.count};
  lexer->at++;
  for (skip_blanks(lexer); lexer->at < lexer->end && !at_line_end(lexer); skip_blanks(lexer))
    VECTOR_PUSH(lexed->directive_words, next_token(lexer));
  directive.end = lexer->at - lexed->text;
  directive.word_count = lexed->directive_words.count - directive.first_word;
  VECTOR_PUSH(lexed->directives, directive);
  follow_conditional(lexer, &directive);
}

static int bracket_step(uint32_t kind) {
  return (kind == '(' || kind == '[' || kind == '{') - (kind == ')' || kind == ']' || kind == '}');
}

// Braces outrank other brackets, so that a stray parenthesis spoils no more than its own block.
static void pair_brackets(Lexed *lexed) {
  VECTOR(uint32_t) open = {0};
  Token *tokens = lexed->tokens.items;
  for (uint32_t i = 0; i < lexed->tokens.count; i++) {
    int step = bracket_step(tokens[i].kind);
    if (step > 0) VECTOR_PUSH(open, i);
    if (step >= 0) continue;
    while (tokens[i].kind == '}' && open.count && tokens[open.items[open.count - 1]].kind != '{')
      tokens[open.items[--open.count]].partner = i - 1;
    if (open.count && (tokens[i].kind == '}') == (tokens[open.items[open.count - 1]].kind == '{'))
      tokens[open.items[--open.count]].partner = i;
  }
  VECTOR_EACH (index, open) tokens[*index].partner = lexed->tokens.count - 1;
  VECTOR_FREE(open);
}

// Takes over `text`, which has a NUL after its last byte.
static Lexed *split_owned(char *text, size_t size) {
  Lexed *lexed = g_new0(Lexed, 1);
  lexed->text = text;
  lexed->size = size;
  Lexer lexer = {.lexed = lexed, .at = text, .end = text + size, .line = 1};
  if (g_str_has_prefix(text, "\xEF\xBB\xBF")) lexer.at += 3;
  for (skip_blanks(&lexer); lexer.at < lexer.end; skip_blanks(&lexer)) {
    if (at_line_end(&lexer)) {
      advance(&lexer);
    } else if (*lexer.at == '#') {
      read_directive(&lexer);
    } else {
      Token token = next_token(&lexer);
      if (is_hiding(&lexer)) continue;
      lexer.depth += bracket_step(token.kind);
      VECTOR_PUSH(lexed->tokens, token);
    }
  }
  VECTOR_FREE(lexer.conditionals);
  pair_brackets(lexed);
  return lexed;
}

Lexed *lexer_read(const char *path, GError **error) {
  size_t size = 0;
  char *text = tree_read(path, &size, error);
  return text ? split_owned(text, size) : NULL;
}

Lexed *lexer_split(const char *text, size_t size) {
  return split_owned(g_string_free(g_string_new_len(text, size), FALSE), size);
}

void lexer_free(Lexed *lexed) {
  if (!lexed) return;
  g_free(lexed->text);
  VECTOR_FREE(lexed->tokens);
  VECTOR_FREE(lexed->directives);
  VECTOR_FREE(lexed->directive_words);
  g_free(lexed);
}

LineStarts lexer_line_starts(const char *text, size_t size) {
  LineStarts starts = {0};
  VECTOR_PUSH(starts, 0);
  for (uint32_t i = 0; i < size; i++)
    if (ends_line(text + i)) VECTOR_PUSH(starts, i + 1);
  return starts;
}

bool lexer_is(const Lexed *lexed, const Token *token, const char *words) {
  while (*words) {
    const char *end = strchrnul(words, ' ');
    if (end - words == token->length && memcmp(words, lexed->text + token->offset, token->length) == 0) return true;
    words = *end ? end + 1 : end;
  }
  return false;
}

bool lexer_directive_is(const Lexed *lexed, const Directive *directive, const char *names) {
  return directive->word_count && lexer_is(lexed, &lexed->directive_words.items[directive->first_word], names);
}

char *lexer_spelling(const Lexed *lexed, const Token *token) {
  return g_strndup(lexed->text + token->offset, token->length);
}

char *lexer_included_name(const Lexed *lexed, const Directive *directive, bool *is_quoted) {
  if (directive->word_count < 2 || !lexer_directive_is(lexed, directive, "include")) return NULL;
  const char *open = lexed->text + lexed->directive_words.items[directive->first_word + 1].offset;
  *is_quoted = *open == '"';
  if (!*is_quoted && *open != '<') return NULL;
  const char *close = memchr(open + 1, *is_quoted ? '"' : '>', lexed->text + directive->end - open - 1);
  return close && close > open + 1 ? g_strndup(open + 1, close - open - 1) : NULL;
}
