// All text of the page passes through markup_text.
#include "report/html/markup.h"

#include "report/excerpt.h"

void markup_text(Page *page, const char *text, size_t size) {
  g_autoptr(GString) shown = g_string_new(NULL);
  terminal_escape(shown, text, size);
  g_autofree char *escaped = g_markup_escape_text(shown->str, (gssize)shown->len);
  g_string_append(page->out, escaped);
}

void markup_print(Page *page, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (const char *sign; (sign = strchr(format, '%')); format = sign + (sign[1] == 'l' ? 3 : 2)) {
    g_string_append_len(page->out, format, sign - format);
    if (sign[1] == 's') {
      const char *text = va_arg(arguments, const char *);
      if (text) markup_text(page, text, strlen(text));
    } else {
      g_assert(sign[1] == 'u' || g_str_has_prefix(sign, "%lu"));
      g_string_append_printf(page->out, "%lu",
                             sign[1] == 'u' ? va_arg(arguments, unsigned) : va_arg(arguments, unsigned long));
    }
  }
  va_end(arguments);
  g_string_append(page->out, format);
}

void markup_prose(Page *page, const char *text) {
  for (const char *open, *close; text && (open = strchr(text, '`')) && (close = strchr(open + 1, '`'));
       text = close + 1) {
    markup_text(page, text, (size_t)(open - text));
    markup_print(page, "<code>");
    markup_text(page, open + 1, (size_t)(close - open - 1));
    markup_print(page, "</code>");
  }
  if (text) markup_print(page, "%s", text);
}

void markup_place(Page *page, Span span) {
  if (!span.path) return;
  g_autoptr(GString) place = g_string_new(NULL);
  excerpt_print_place(&(Terminal){place}, page->view->sources, span);
  markup_print(page, "<span class=\"place\">%s</span> ", place->str);
}
