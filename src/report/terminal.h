// Text that is safe to show on a terminal, whatever bytes it came from.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { STYLE_PLAIN, STYLE_STRONG, STYLE_ERROR, STYLE_WARNING, STYLE_GOOD, STYLE_FRAME } Style;

typedef struct {
  GString *text;
  bool has_color;
} Terminal;

// Appends `size` bytes and returns how many cells they take. A tab becomes spaces, a byte that is not UTF-8 becomes
// U+FFFD, and control and formatting characters (line ends too) are spelled out, as in \x1b.
size_t terminal_escape(GString *out, const char *text, size_t size);
// Appends formatted text in a style, escaped as above.
G_GNUC_PRINTF(3, 4) void terminal_print(Terminal *terminal, Style style, const char *format, ...);
void terminal_end_line(Terminal *terminal);
