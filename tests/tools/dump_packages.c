// Prints, as JSON, the packages that seep finds under some paths: their files and starts, and what each import means.
#include "front/packages/load.h"
#include "report/json.h"

#include <stdio.h>

typedef struct {
  Packages *packages;
  Sources *sources;
  Report *report;
} Dump;

static json_t *path_json(const Dump *dump, const char *path) {
  return report_json_text(sources_name(dump->sources, path));
}

static json_t *import_json(const Dump *dump, Import import) {
  json_t *files = import.module ? json_array() : json_null();
  for (uint32_t i = 0; import.module && i < import.module->file_count; i++)
    json_array_append_new(files, path_json(dump, import.module->files[i]->path));
  return json_pack("{so so}", "files", files, "library", report_json_text(import.library));
}

static void add_imports(const Dump *dump, const PackageFile *file, const IrFunction *function, json_t *imports) {
  for (uint32_t i = 0; function && i < function->instruction_count; i++) {
    const IrInstruction *instruction = &function->instructions[i];
    bool may_import =
        instruction->opcode == IR_IMPORT || (instruction->opcode == IR_GLOBAL && instruction->flags & IR_MAY_IMPORT);
    const IrConstant *name = may_import ? ir_constant(function, instruction->operands[0]) : NULL;
    if (!name || name->kind != IR_CONSTANT_TEXT) continue;
    g_assert(instruction->span.path == file->path);
    Import import = packages_import(dump->packages, file->language, file, name->text);
    json_object_set_new(imports, name->text, import_json(dump, import));
  }
}

static json_t *file_json(const Dump *dump, const PackageFile *file) {
  json_t *imports = json_object();
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  UnitReader *reader = unit_reader_new(dump->packages, arena, strings, dump->report);
  const IrUnit *unit = file->language ? unit_reader_file(reader, file, file->language) : NULL;
  for (uint32_t i = 0; unit && i < unit->symbol_count; i++) add_imports(dump, file, unit->symbols[i].function, imports);
  unit_reader_free(reader);
  arena_free(arena);
  return json_pack("{so ss? so}", "path", path_json(dump, file->path), "language",
                   file->language ? file->language->name : NULL, "imports", imports);
}

static json_t *start_json(const Dump *dump, const PackageStart *start) {
  return json_pack("{so so so so si sb}", "name", report_json_text(start->name), "file",
                   start->file ? path_json(dump, start->file->path) : json_null(), "text",
                   report_json_text(start->text), "path", path_json(dump, start->span.path), "line",
                   (int)start->span.line, "at_install", start->at_install);
}

static json_t *package_json(const Dump *dump, const Package *package) {
  json_t *files = json_array(), *starts = json_array();
  for (uint32_t i = 0; i < package->file_count; i++) json_array_append_new(files, file_json(dump, package->files[i]));
  for (uint32_t i = 0; i < package->start_count; i++)
    json_array_append_new(starts, start_json(dump, &package->starts[i]));
  return json_pack("{so so so sb so so}", "name", report_json_text(package->name), "version",
                   report_json_text(package->version), "root", path_json(dump, package->root), "is_trusted",
                   package->is_trusted, "files", files, "starts", starts);
}

int main(G_GNUC_UNUSED int count, char **arguments) {
  g_autofree char *folder = realpath(".", NULL);
  g_autoptr(Sources) sources = sources_new(folder, false);
  g_autoptr(GError) error = NULL;
  Dump dump = {.sources = sources, .report = report_new()};
  dump.packages = packages_load(&(FrontOptions){(const char *const *)arguments + 1, .jobs = 1}, dump.report, &error);
  json_t *all = json_array();
  for (uint32_t i = 0; dump.packages && i < packages_count(dump.packages); i++)
    json_array_append_new(all, package_json(&dump, packages_at(dump.packages, i)));
  g_autoptr(GString) text = g_string_new(NULL);
  report_json_dump(all, true, text);
  fputs(error ? error->message : text->str, error ? stderr : stdout);
  report_free(dump.report);
  packages_free(dump.packages);
  return error ? 2 : 0;
}
