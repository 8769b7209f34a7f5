// One pass. A line break ends a statement outside brackets, and the prefix of a string is dropped.
#include "input/python_tokens.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
  PythonTokens tokens;
  VECTOR(uint32_t) open; // The brackets that are not closed yet.
  GStringChunk *strings;
  const char *line;
} Splitter;

static void add(Splitter *splitter, uint32_t kind, const char *start, const char *text, size_t length) {
  const char *kept = g_string_chunk_insert_len(splitter->strings, text, (gssize)length);
  VECTOR_PUSH(splitter->tokens, (PythonToken){kind, kept, (uint32_t)(start - splitter->line), 1});
}

static const char *read_string(Splitter *splitter, const char *start) {
  size_t quotes = start[1] == *start && start[2] == *start ? 3 : 1;
  const char *text = start + quotes, *end = text;
  while (*end && strncmp(end, start, quotes) != 0 && (quotes > 1 || *end != '\n')) end += 1 + (*end == '\\' && end[1]);
  add(splitter, PYTHON_STRING, start, text, end - text);
  return *end == *start ? end + quotes : end;
}

static const char *read_word(Splitter *splitter, const char *start) {
  const char *end = start;
  while (g_ascii_isalnum(*end) || *end == '_') end++;
  bool is_prefix = (*end == '"' || *end == '\'') && start + strspn(start, "fFrRbBuU") == end;
  if (!is_prefix) add(splitter, PYTHON_WORD, start, start, end - start);
  return end;
}

static void close_bracket(Splitter *splitter) {
  uint32_t opener = splitter->open.items[--splitter->open.count];
  splitter->tokens.items[opener].length = splitter->tokens.count - opener;
}

static void end_statement(Splitter *splitter, const char *at) {
  if (splitter->tokens.count && splitter->tokens.items[splitter->tokens.count - 1].kind != PYTHON_END)
    add(splitter, PYTHON_END, at, at, 0);
}

static const char *read_token(Splitter *splitter, const char *at) {
  if (*at == '#') return at + strcspn(at, "\r\n");
  if (*at == '"' || *at == '\'') return read_string(splitter, at);
  if (g_ascii_isalnum(*at) || *at == '_') return read_word(splitter, at);
  if (*at == '\\') return at + 1 + strspn(at + 1, "\r\n");
  if (*at == '\n' || *at == '\r') {
    if (!splitter->open.count) end_statement(splitter, at);
    return splitter->line = at + 1;
  }
  if (!g_ascii_ispunct(*at)) return at + 1;
  add(splitter, (uint32_t)*at, at, at, 1);
  if (strchr("([{", *at)) VECTOR_PUSH(splitter->open, splitter->tokens.count - 1);
  if (strchr(")]}", *at) && splitter->open.count) close_bracket(splitter);
  return at + 1;
}

PythonTokens python_tokens_of(const char *text, GStringChunk *strings) {
  Splitter splitter = {.strings = strings, .line = text};
  while (*text) text = read_token(&splitter, text);
  while (splitter.open.count) close_bracket(&splitter);
  end_statement(&splitter, text);
  VECTOR_FREE(splitter.open);
  return splitter.tokens;
}

bool python_token_is(const PythonToken *token, const char *pattern) {
  return token->kind == PYTHON_WORD && fnmatch(pattern, token->text, FNM_EXTMATCH) == 0;
}
