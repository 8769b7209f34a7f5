// Writes a page. Markup comes only from format strings, which are literals; every argument is text.
#pragma once

#include "report/write.h"

typedef struct {
  const ReportView *view;
  GString *out;
} Page;

// Like printf, with %s, %u and %lu alone. A string is escaped as markup_text does, and NULL is empty.
G_GNUC_PRINTF(2, 3) void markup_print(Page *page, const char *format, ...);
// Appends bytes of any kind, spelled as the text report spells them, so that they are text in an element or in a
// quoted attribute.
void markup_text(Page *page, const char *text, size_t size);
// The same for one of seep's sentences, whose backquotes enclose code. It may be NULL.
void markup_prose(Page *page, const char *text);
// A place as `path:line:column`; nothing for the whole run.
void markup_place(Page *page, Span span);
