#include "ir/declaration.h"

#include <glib.h>
#include <string.h>

Span declaration_find_shared(Span use, const char *name, const Overlay *overlay) {
  g_autofree char *text = NULL;
  size_t size = 0;
  if (!use.path || !overlay_read(overlay, use.path, &text, &size)) return use;
  g_autofree char *array = g_strdup_printf("%s[", name);
  Span found = use;
  char *line = text;
  for (uint32_t number = 1; line && number <= use.line; number++) {
    char *end = strchr(line, '\n');
    if (end) *end = '\0';
    const char *shared = strstr(line, "__shared__");
    const char *at = shared ? strstr(shared, array) : NULL;
    if (at) found = (Span){use.path, number, (uint32_t)(at - line) + 1};
    line = end ? end + 1 : NULL;
  }
  return found;
}

// The column of the word `return` in a line of code, or 0.
static uint32_t return_column(const char *line) {
  const char *comment = strstr(line, "//");
  for (const char *at = line; (at = strstr(at, "return")) && (!comment || at < comment); at++) {
    char before = at > line ? at[-1] : ' ';
    char after = at[strlen("return")];
    if (!g_ascii_isalnum(before) && before != '_' && !g_ascii_isalnum(after) && after != '_')
      return (uint32_t)(at - line) + 1;
  }
  return 0;
}

Span declaration_find_return(Span turn, uint32_t last_line, const Overlay *overlay) {
  g_autofree char *text = NULL;
  size_t size = 0;
  if (!turn.path || !overlay_read(overlay, turn.path, &text, &size)) return turn;
  Span found = turn;
  char *line = text;
  for (uint32_t number = 1; line && number <= last_line; number++) {
    char *end = strchr(line, '\n');
    if (end) *end = '\0';
    uint32_t column = number >= turn.line ? return_column(line) : 0;
    if (column) found = (Span){turn.path, number, column};
    if (column && number == turn.line) break;
    line = end ? end + 1 : NULL;
  }
  return found;
}
