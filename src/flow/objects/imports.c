// Each file's top level has one instance, whoever imports or starts it. Of another package, only the modules that are
// imported are read, and only the functions that are called get instances.
#include "flow/objects/imports.h"

#include "flow/objects/heap.h"
#include "flow/objects/instance.h"
#include "flow/objects/texts.h"

#include <fnmatch.h>

#define ROOT_PREFIX "/package:"
// What an import gives as data, where a file with any other name is run.
static const char DATA_FILES[] =
    "*.@(json|json5|node|wasm|css|scss|sass|less|styl|svg|png|jpg|jpeg|gif|webp|html|vue|svelte|so|pyd|pyc)";

static Scope *new_scope(Solver *solver) {
  Scope *scope = ARENA_NEW(solver->arena, Scope, 1);
  scope->first_top = solver->instances.count;
  return scope;
}

// A name that the module defines hides the library's, and those that it takes from other modules.
static void mark_definitions(Solver *solver, const Code *code) {
  const IrFunction *top = code->unit->symbols[0].function;
  for (const IrInstruction *at = top->instructions; at < top->instructions + top->instruction_count; at++) {
    const IrInstruction *holder =
        at->opcode == IR_SET && at->operand_count == 3 ? ir_definition(top, at->operands[0]) : NULL;
    const IrConstant *name =
        holder && holder->opcode == IR_MODULE && !holder->number ? ir_constant(top, at->operands[2]) : NULL;
    if (!name || name->kind != IR_CONSTANT_TEXT) continue;
    CellId field = heap_field(solver, code->scope->names, solver_key(solver, name->text));
    solver->fields.items[cell_at(solver, field)->field].is_own = true;
  }
}

static Code *add_code(Solver *solver, Code given) {
  if (!given.unit || !given.unit->symbol_count) return NULL;
  Code *code = arena_copy(solver->arena, &given, sizeof given);
  code->dialect = libraries_dialect(solver->libraries, code->language->model);
  code->constants = ARENA_NEW(solver->arena, Constant, code->unit->constant_count);
  code->costs = ARENA_NEW(solver->arena, CopyCost, code->unit->symbol_count);
  for (uint32_t i = 0; i < code->unit->symbol_count; i++)
    *(code->depth ? &solver->steps : &solver->size) += code->unit->symbols[i].function->instruction_count;
  code->top = instance_new(solver, code, 0, 0, 0);
  Scope *scope = code->scope;
  if (!scope->top_count++) {
    scope->first_top = code->top;
    CellId origin = cell_temporary(solver, instance_at(solver, code->top)->base);
    scope->names = heap_new(solver, OBJECT_MODULE, origin, NULL);
    scope->record = heap_new(solver, OBJECT_MODULE, cell_temporary(solver, origin), NULL);
    cell_add(solver, heap_field(solver, scope->record, KEY_EXPORTS), scope->names);
  }
  mark_definitions(solver, code);
  return code;
}

// `language` is for files that have none.
static Scope *load_module(Solver *solver, const Module *module, const Language *language, uint8_t distance) {
  Scope *scope = g_hash_table_lookup(solver->scopes, module);
  if (scope) return scope;
  g_hash_table_insert(solver->scopes, (void *)module, scope = new_scope(solver));
  for (uint32_t i = 0; i < module->file_count; i++) {
    const PackageFile *file = module->files[i];
    const Language *own = file->language ? file->language : language;
    if (!own || (!file->language && fnmatch(DATA_FILES, file->path, FNM_EXTMATCH) == 0)) {
      scope->is_data = true;
      continue;
    }
    Code *code = add_code(
        solver, (Code){unit_reader_file(solver->reader, file, own), file, own, .scope = scope, .distance = distance});
    if (code) g_hash_table_insert(solver->codes, (void *)file, code);
  }
  return scope;
}

static bool may_follow(Solver *solver, const Module *module, uint8_t distance) {
  if (!distance || g_hash_table_contains(solver->scopes, module)) return true;
  size_t size = 0;
  for (uint32_t i = 0; i < module->file_count; i++) size += module->files[i]->size;
  if (distance > LIMIT_DEPENDENCY_DISTANCE || solver->dependency_bytes + size > LIMIT_DEPENDENCY_BYTES) return false;
  solver->dependency_bytes += size;
  return true;
}

static void add_run(Solver *solver, CellId origin, InstanceId to) {
  if (origin) VECTOR_PUSH(solver->runs, (Run){cell_at(solver, origin)->instance, to});
}

// A folded path as an import at `origin` would spell it.
static const char *relative_path(Solver *solver, const char *path, CellId origin) {
  const char *folder = imports_normal_path(solver, imports_expand(solver, "{folder}", origin));
  path = imports_normal_path(solver, path);
  size_t root = strcspn(folder + 1, "/") + 1;
  if (strncmp(path, folder, root) != 0 || path[root] != '/') return path;
  g_autoptr(GString) relative = g_string_new(".");
  for (const char *slash = folder + root; slash && *slash; slash = strchr(slash + 1, '/'))
    g_string_append(relative, "/..");
  return arena_printf(solver->arena, "%s%s", relative->str, path + root);
}

// The user's rows may name the project's own modules: as an import does, or by their path from its root.
static void add_own_rows(Solver *solver, const Import *import, CellId into) {
  const Api *globals = instance_of(solver, into)->code->dialect->globals;
  if (!globals->is_users) return;
  const Api *api = import->library ? api_find(globals, import->library) : NULL;
  const char *root = import->module->package->root,
             *path = import->module->file_count ? import->module->files[0]->path : "";
  if (!api && g_str_has_prefix(path, root) && strrchr(path + strlen(root), '.')) {
    g_autofree char *name = g_strndup(path + strlen(root), (size_t)(strrchr(path, '.') - path) - strlen(root));
    api = api_find(globals, name);
  }
  if (api && api->is_users) heap_read_name(solver, api, 0, into);
}

bool imports_import(Solver *solver, const char *specifier, CellId into) {
  const Code *from = instance_of(solver, into)->code;
  if (g_str_has_prefix(specifier, ROOT_PREFIX)) specifier = relative_path(solver, specifier, into);
  Import import = packages_import(solver->packages, from->language, from->file, specifier);
  const Module *module = import.module;
  bool is_near = module && module->package == from->file->package;
  const Api *api = import.library && !is_near ? api_find(from->dialect->globals, import.library) : NULL;
  if (api) {
    heap_read_name(solver, api, 0, into);
    return true;
  }
  if (!module) return import.library != NULL;
  uint8_t distance = module->package == solver->package ? 0 : from->distance + !is_near;
  if (is_near) add_own_rows(solver, &import, into);
  if (!may_follow(solver, module, distance)) return solver->has_skipped_dependency = true;
  Scope *scope = load_module(solver, module, from->language, distance);
  if (scope->is_data) cell_at(solver, into)->flags |= CELL_EMBEDDED;
  if (!scope->names && !scope->is_data) scope->names = heap_new(solver, OBJECT_MODULE, into, NULL);
  if (scope->record)
    cell_link(solver, LINK_COPY, heap_field(solver, scope->record, KEY_EXPORTS), into, into);
  else if (scope->names)
    cell_add(solver, into, scope->names);
  for (uint32_t i = 0; i < scope->top_count; i++) add_run(solver, into, scope->first_top + i);
  return true;
}

static Code *launch_code(Solver *solver, Code *code, Launch launch) {
  if (!code) return NULL;
  const Instance *top = instance_at(solver, code->top);
  if (top->function->parameter_count) cell_link(solver, LINK_COPY, launch.input, top->base, launch.origin);
  if (launch.output) cell_link(solver, LINK_COPY, instance_result(solver, code->top, 0), launch.output, launch.origin);
  if (!code->started_by) code->started_by = cell_at(solver, launch.origin)->instance;
  add_run(solver, launch.origin, code->top);
  return code;
}

static Code *load_file(Solver *solver, const PackageFile *file, const Language *language) {
  load_module(solver, packages_module_of(solver->packages, file), language, 0);
  if (!g_hash_table_contains(solver->codes, file)) {
    // Its name makes it data, but an interpreter does not care.
    Code code = {unit_reader_file(solver->reader, file, language), file, language, .scope = new_scope(solver)};
    g_hash_table_insert(solver->codes, (void *)file, add_code(solver, code));
  }
  return g_hash_table_lookup(solver->codes, file);
}

static Code *load_start(Solver *solver, const PackageStart *start) {
  if (start->file) return load_file(solver, start->file, start->language);
  const PackageFile *holder = packages_file(solver->packages, solver->package->root, start->span.path);
  if (holder && !g_hash_table_contains(solver->codes, start)) {
    const IrUnit *unit = unit_reader_text(solver->reader, start->text, start->language, start->span, true);
    g_hash_table_insert(solver->codes, (void *)start,
                        add_code(solver, (Code){unit, holder, start->language, .scope = new_scope(solver)}));
  }
  return g_hash_table_lookup(solver->codes, start);
}

void imports_load_package(Solver *solver) {
  const Package *package = solver->package;
  for (uint32_t i = 0; i < package->start_count; i++) {
    Code *code = package->starts[i].at_install ? load_start(solver, &package->starts[i]) : NULL;
    if (code) code->start = &package->starts[i];
  }
  for (uint32_t i = 0; i < package->file_count; i++)
    if (package->files[i]->language)
      load_module(solver, packages_module_of(solver->packages, package->files[i]), NULL, 0);
}

static const PackageFile *find_program(Solver *solver, const char *path, const Language *language, CellId origin) {
  const PackageFile *file = imports_file_at(solver, path);
  if (file || !language || text_has_hole(path)) return file;
  // An interpreter may add a suffix, or look into a folder, as it does for an import.
  const char *relative = relative_path(solver, path, origin);
  const Module *module =
      packages_import(solver->packages, language, instance_of(solver, origin)->code->file, relative).module;
  return module && module->file_count ? module->files[0] : NULL;
}

void imports_start_named(Solver *solver, const char *path, const char *language_name, Launch launch) {
  const Package *package = solver->package;
  if (instance_of(solver, launch.origin)->code->distance) return;
  if (!g_strcmp0(language_name, "script")) {
    for (uint32_t i = 0; i < package->start_count; i++)
      if (fnmatch(path, package->starts[i].name, 0) == 0)
        launch_code(solver, load_start(solver, &package->starts[i]), launch);
    return;
  }
  const Language *language = language_name ? language_find(language_name) : NULL;
  const PackageFile *file = find_program(solver, path, language, launch.origin);
  if (!file || file->package != package) return;
  if (!language)
    language = file->language                                           ? file->language
               : fnmatch("*.@(sh|bash)", file->path, FNM_EXTMATCH) == 0 ? language_find("shell")
                                                                        : NULL;
  if (language) launch_code(solver, load_file(solver, file, language), launch);
}

// The longest of the package's own constants that `cell` is made from, or 0.
static CellId own_constant(Solver *solver, CellId cell) {
  Ids origins = {0};
  CellId longest = 0;
  cell_search(solver, cell, SEARCH_BACK, LIMIT_KEY_SEARCH, &origins);
  VECTOR_EACH (origin, origins)
    if (cell_at(solver, *origin)->role == ROLE_CONSTANT && !instance_of(solver, *origin)->code->distance &&
        strlen(key_text(solver, cell_at(solver, *origin)->text)) >
            strlen(key_text(solver, cell_at(solver, longest)->text)))
      longest = *origin;
  VECTOR_FREE(origins);
  return longest;
}

void imports_evaluate(Solver *solver, CellId cell, const char *text, const Language *language, Launch launch) {
  // What another package evaluates counts only if this one gave it the text.
  CellId written = instance_of(solver, launch.origin)->code->distance ? own_constant(solver, cell) : launch.origin;
  const Code *host = instance_of(solver, written)->code;
  if (written && host->depth >= LIMIT_EMBEDDED_DEPTH) solver->omission = "it nests code in text too deeply";
  if (!written || host->depth >= LIMIT_EMBEDDED_DEPTH) return;
  g_autofree char *source = texts_to_source(text);
  solver->steps += LIMIT_TEXT_SEARCH + strlen(source);
  const IrUnit *unit = unit_reader_text(solver->reader, source, language, cell_span(solver, written), false);
  launch_code(
      solver,
      add_code(solver, (Code){unit, host->file, language, .scope = new_scope(solver), .depth = host->depth + 1}),
      launch);
}

const char *imports_expand(Solver *solver, const char *text, CellId origin) {
  if (!strchr(text, '{')) return text;
  const PackageFile *file = instance_of(solver, origin)->code->file;
  uint32_t root = 0;
  while (root < solver->roots.count && solver->roots.items[root] != file->package) root++;
  if (root == solver->roots.count) VECTOR_PUSH(solver->roots, file->package);
  size_t skipped = g_str_has_prefix(file->path, file->package->root) ? strlen(file->package->root) : 0;
  g_autofree char *path =
      g_strdup_printf(ROOT_PREFIX "%u/%s", root, file->path + skipped + (file->path[skipped] == '/'));
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GString) expanded = g_string_new(text);
  g_string_replace(expanded, "{file}", path, 0);
  g_string_replace(expanded, "{folder}", folder, 0);
  return arena_printf(solver->arena, "%s", expanded->str);
}

const char *imports_normal_path(Solver *solver, const char *path) {
  if (g_str_has_prefix(path, "file://")) path += strlen("file://");
  bool is_anchored = *path == '/' || *path == '~' || *path == TEXT_HOLE_OPEN;
  g_autofree char *whole =
      g_strdelimit(g_strconcat(is_anchored ? "/" : ROOT_PREFIX "0/", path + strspn(path, "/"), NULL), "\\", '/');
  g_autofree char *normal = g_canonicalize_filename(whole, "/");
  return arena_printf(solver->arena, "%s", normal);
}

const PackageFile *imports_file_at(Solver *solver, const char *path) {
  const char *normal = imports_normal_path(solver, path);
  if (!g_str_has_prefix(normal, ROOT_PREFIX) || text_has_hole(normal)) return NULL;
  char *rest = NULL;
  uint64_t root = g_ascii_strtoull(normal + strlen(ROOT_PREFIX), &rest, 10);
  return root < solver->roots.count && *rest == '/'
             ? packages_file(solver->packages, solver->roots.items[root]->root, rest + 1)
             : NULL;
}
