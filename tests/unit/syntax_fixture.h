// Lowers a text, as a check does, and prints what comes of it.
#pragma once

#include "front/syntax/lower.h"
#include "ir/print.h"
#include "ir/serialize.h"

// The unit, after a trip through its serial form, and then a line for each gap. The caller frees the text.
static inline char *fixture_lower(const char *language, const char *path, const char *text, size_t size) {
  GString *out = g_string_new(NULL);
  Arena *arena = arena_new();
  Report *gaps = report_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  const IrUnit *unit = syntax_lower(lowering_find(language), path, text, size, arena, strings, gaps);
  if (unit) {
    g_autoptr(GBytes) bytes = ir_serialize(unit);
    const IrUnit *copy = ir_deserialize(bytes, arena, strings, NULL);
    if (!copy) g_string_append(out, "malformed: this unit cannot be read back\n");
    ir_print_unit(out, copy ? copy : unit, NULL);
  }
  ReportContents contents = report_contents(gaps);
  for (const Gap *gap = contents.gaps; gap && gap < contents.gaps + contents.gap_count; gap++)
    g_string_append_printf(out, "gap: %s  ; %u:%u\n", gap->cause, gap->span.line, gap->span.column);
  report_free(gaps);
  arena_free(arena);
  return g_string_free(out, false);
}
