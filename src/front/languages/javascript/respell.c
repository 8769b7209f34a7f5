// Respells what the grammars cannot read. Each change is right wherever it falls, since a string or comment that it
// falls into is read from the real text.
#include "front/languages/javascript/script.h"

#include <string.h>

static const char *skip_back(const char *start, const char *next, const char *characters) {
  while (next > start && next[-1] && strchr(characters, next[-1])) next--;
  return next;
}

// Whether the `[` at the start of a line must start a statement, where the grammars would go on with the line before:
// after `let name`, and between a `}` and a spread.
static bool starts_statement(const char *text, const char *bracket) {
  const char *indent = skip_back(text, bracket, " \t");
  if (indent == bracket || indent == text || indent[-1] != '\n') return false;
  const char *end = skip_back(text, indent, " \t\r\n");
  if (end > text && end[-1] == '}') return strncmp(bracket, "[...", strlen("[...")) == 0;
  const char *name = skip_back(text, end, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_$");
  size_t size = strlen(" let ");
  return name < end && (size_t)(name - text) >= size && g_ascii_isspace(*(name - size)) &&
         (memcmp(name - size + 1, "let ", size - 1) == 0 || memcmp(name - size + 1, "var ", size - 1) == 0);
}

char *script_respell(const char *text, size_t size) {
  char *copy = NULL;
  for (const char *next = text; (next = strchrnul(next, '[')) < text + size; next++) {
    if (*next && !starts_statement(text, next)) continue;
    if (!copy) copy = g_memdup2(text, size + 1);
    if (*next)
      copy[next - 1 - text] = ';';
    else
      copy[next - text] = '\1'; // To the lexer, a NUL ends the file.
  }
  return copy;
}
