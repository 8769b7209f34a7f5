// Source text, paths and compiler messages may hold escape sequences or direction overrides. All that the text report
// prints passes through here, and only this file writes control characters.
#include "report/terminal.h"

// GLib calls the line and paragraph separators printable, but some viewers start a new line at them.
static bool is_shown(gunichar character) {
  GUnicodeType type = g_unichar_type(character);
  return g_unichar_isprint(character) && type != G_UNICODE_LINE_SEPARATOR && type != G_UNICODE_PARAGRAPH_SEPARATOR;
}

static size_t append_character(GString *out, gunichar character) {
  size_t before = out->len;
  if (character == '\t') {
    g_string_append(out, "    ");
  } else if (!is_shown(character)) {
    g_string_append_printf(out, character < 0x100 ? "\\x%02x" : "\\u{%x}", character);
  } else {
    g_string_append_unichar(out, character);
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
  }
  return out->len - before;
}

size_t terminal_escape(GString *out, const char *text, size_t size) {
  g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
  size_t width = 0;
  for (const char *next = valid; *next; next = g_utf8_next_char(next))
    width += append_character(out, g_utf8_get_char(next));
  return width;
}

void terminal_print(Terminal *terminal, Style style, const char *format, ...) {
  static const char *const CODES[] = {[STYLE_STRONG] = "1",
                                      [STYLE_ERROR] = "1;31",
                                      [STYLE_WARNING] = "1;33",
                                      [STYLE_GOOD] = "1;32",
                                      [STYLE_FRAME] = "1;34"};
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  bool is_styled = terminal->has_color && style != STYLE_PLAIN;
  if (is_styled) g_string_append_printf(terminal->text, "\x1b[%sm", CODES[style]);
  terminal_escape(terminal->text, text, strlen(text));
  if (is_styled) g_string_append(terminal->text, "\x1b[0m");
}

void terminal_end_line(Terminal *terminal) { g_string_append_c(terminal->text, '\n'); }
