// report/suppress.c judges the comments; this says which files the rules have seen. Few files have a suppression, so
// each is first searched for one, and nothing more is done or kept for the rest.
#include "check/idle.h"

#include "input/tree.h"
#include "report/suppress.h"
#include "report/write.h"

typedef VECTOR(CheckedFile) CheckedFiles;
typedef void Visitor(GHashTable *table, Span span);

static bool may_have_suppression(const char *path) {
  size_t size = 0;
  g_autofree char *text = tree_read(path, &size, NULL);
  return text && memmem(text, size, "seep:", strlen("seep:")) && memmem(text, size, "ignore", strlen("ignore"));
}

static void visit_places(const GPtrArray *units, bool wants_instructions, Visitor *visit, GHashTable *table) {
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    visit(table, (Span){unit->path});
    for (uint32_t k = 0; k < unit->variable_count; k++) visit(table, unit->variables[k].span);
    for (uint32_t k = 0; k < unit->symbol_count; k++) {
      const IrFunction *function = unit->symbols[k].function;
      if (!function || !function->block_count) continue;
      visit(table, function->span);
      for (uint32_t n = 0; wants_instructions && n < function->instruction_count; n++)
        visit(table, function->instructions[n].span);
    }
  }
}

static void add_path(GHashTable *paths, Span span) {
  if (span.path) g_hash_table_add(paths, (void *)span.path);
}

static void add_line(GHashTable *lines_by_path, Span span) {
  GHashTable *lines = g_hash_table_lookup(lines_by_path, span.path);
  if (lines && span.line) g_hash_table_add(lines, GUINT_TO_POINTER(span.line));
}

static gboolean has_no_suppression(void *path, G_GNUC_UNUSED void *value, G_GNUC_UNUSED void *context) {
  return !may_have_suppression(path);
}

// A header that lies outside the named paths, or is excluded, may serve programs that this check has not seen.
static void add_compiled_files(const GPtrArray *units, const PipelineOptions *options, CheckedFiles *files) {
  g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
  visit_places(units, false, add_path, paths);
  g_hash_table_foreach_remove(paths, has_no_suppression, NULL);
  if (!g_hash_table_size(paths)) return;
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(Tree) tree = tree_walk(options->front.paths, options->front.excludes, strings, NULL, NULL);
  if (!tree) return;
  g_autoptr(GHashTable) lines_by_path = g_hash_table_new(NULL, NULL);
  VECTOR_EACH (file, tree->files) {
    const char *path = file->is_excluded ? NULL : g_hash_table_lookup(paths, file->path);
    if (!path) continue;
    GHashTable *lines = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(lines_by_path, (void *)path, lines);
    VECTOR_PUSH(*files, (CheckedFile){path, options->rules & GPU_RULES, lines, file->kind == FILE_HEADER});
  }
  visit_places(units, true, add_line, lines_by_path);
}

static void add_package_files(const Package *package, unsigned rules, CheckedFiles *files) {
  for (uint32_t i = 0; package->is_trusted && i < package->file_count; i++)
    if (packages_has_read(package->files[i]) && may_have_suppression(package->files[i]->path))
      VECTOR_PUSH(*files, (CheckedFile){package->files[i]->path, rules});
}

void idle_note_suppressions(const Pipeline *pipeline, const PipelineOptions *options) {
  // What is idle in one shard may serve a program of another.
  if (options->front.untrusted || options->graphs.show || options->front.shard.count > 1) return;
  CheckedFiles files = {0};
  add_compiled_files(front_units(pipeline->front), options, &files);
  for (uint32_t i = 0; pipeline->packages && i < packages_count(pipeline->packages); i++)
    add_package_files(packages_at(pipeline->packages, i), options->rules & PACKAGE_RULES, &files);
  suppress_note_idle(pipeline->report, pipeline->sources, files.items, files.count);
  VECTOR_EACH (file, files) g_clear_pointer(&file->code_lines, g_hash_table_unref);
  VECTOR_FREE(files);
}
