// A template that nothing instantiates, or a function under an #if that is off, compiles without a word and leaves no
// IR. Functions of the text are matched with those of the units by file and line.
#include "front/audit.h"

#include "ir/ir.h"

#include <string.h>

typedef void FunctionVisitor(IrFunction *function, void *context);

static void each_function(const GPtrArray *units, FunctionVisitor *visit, void *context) {
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t k = 0; k < unit->symbol_count; k++)
      if (unit->symbols[k].function) visit(unit->symbols[k].function, context);
  }
}

typedef struct {
  GHashTable *names, *defined;
} Dropped;

static void note_defined(IrFunction *function, void *dropped) {
  if (function->block_count) g_hash_table_add(((Dropped *)dropped)->defined, (void *)function->symbol);
}

static void flag_if_dropped(IrFunction *function, void *context) {
  const Dropped *dropped = context;
  if (function->flags & IR_FUNCTION_SYSTEM || g_hash_table_contains(dropped->defined, function->symbol)) return;
  for (const char *name = function->name; name; name = strstr(name, "::") ? strstr(name, "::") + 2 : NULL)
    if (g_hash_table_contains(dropped->names, name)) function->flags |= IR_FUNCTION_NOT_COMPILED;
}

void audit_flag_dropped(const GPtrArray *units, GHashTable *names) {
  if (!g_hash_table_size(names)) return;
  g_autoptr(GHashTable) defined = g_hash_table_new(NULL, NULL);
  Dropped dropped = {names, defined};
  each_function(units, note_defined, &dropped);
  each_function(units, flag_if_dropped, &dropped);
}

// `places` leads from a path to the set of its lines at which a function or gap starts. Line 0 is the whole file.
static void note_place(GHashTable *places, Span span) {
  GHashTable *lines = g_hash_table_lookup(places, span.path);
  if (!lines) g_hash_table_insert(places, (void *)span.path, lines = g_hash_table_new(NULL, NULL));
  g_hash_table_add(lines, GUINT_TO_POINTER(span.line));
}

static void note_function(IrFunction *function, void *places) {
  if (function->span.line && function->block_count) note_place(places, function->span);
}

static bool is_accounted_for(GHashTable *lines, const MemoryFunction *function) {
  if (!lines) return false;
  for (uint32_t line = function->line; line <= function->last_line; line++)
    if (g_hash_table_contains(lines, GUINT_TO_POINTER(line))) return true;
  return g_hash_table_contains(lines, NULL);
}

void audit_missing_functions(const GPtrArray *units, GHashTable *sources, Report *report) {
  g_autoptr(GHashTable) places = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  each_function(units, note_function, places);
  ReportContents contents = report_contents(report);
  for (uint32_t i = 0; i < contents.gap_count; i++) note_place(places, contents.gaps[i].span);
  GHashTableIter each;
  g_hash_table_iter_init(&each, sources);
  for (const Source *source; g_hash_table_iter_next(&each, (void **)&source, NULL);) {
    VECTOR_EACH (function, source->memory_functions) {
      if (is_accounted_for(g_hash_table_lookup(places, source->path), function)) continue;
      g_autofree char *message =
          g_strdup_printf("`%s` calls %s but was not analysed: %s", function->name, function->call,
                          function->is_template ? "nothing instantiates this template"
                                                : "no compiled file has it, perhaps because of an #if");
      report_add_notice(report, "not-analysed", (Span){source->path, function->line}, message);
    }
  }
}
