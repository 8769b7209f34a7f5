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
