// The check's threads report capabilities and install-time files as they come, so both are put in order afterwards.
// Code is fingerprinted by its IR, which has no layout, comments or names of local variables in it.
#include "cli/version.h"

#include "check/run.h"
#include "cli/output.h"
#include "front/packages/load.h"
#include "input/tree.h"

static const char *keep(Version *version, const char *text) {
  return text ? g_string_chunk_insert_const(version->strings, text) : NULL;
}

static int compare_traits(const void *left, const void *right) {
  const Novelty *a = &((const Trait *)left)->change, *b = &((const Trait *)right)->change;
  int order = g_strcmp0(a->span.path, b->span.path);
  if (!order) order = (a->span.line > b->span.line) - (a->span.line < b->span.line);
  if (!order) order = (a->span.column > b->span.column) - (a->span.column < b->span.column);
  if (!order) order = g_strcmp0(a->name, b->name);
  if (!order) order = g_strcmp0(a->detail, b->detail);
  return order ? order : g_strcmp0(a->package, b->package);
}

// Of each capability of a package, the use that runs earliest is kept.
static void note_capability(void *context, const Package *package, const Capability *capability) {
  Version *version = context;
  g_autofree char *key = g_strdup_printf("%p %s", (const void *)package, capability->name);
  Trait trait = {
      {capability->span, package->name, package->version, capability->name, capability->call, capability->runs}};
  g_mutex_lock(&version->lock);
  const Trait *known = g_hash_table_lookup(version->earliest, key);
  if (!known || trait.change.runs > known->change.runs ||
      (trait.change.runs == known->change.runs && compare_traits(&trait, known) < 0)) {
    trait.change.name = keep(version, capability->name);
    trait.change.detail = keep(version, capability->call);
    g_hash_table_insert(version->earliest, g_steal_pointer(&key), g_memdup2(&trait, sizeof trait));
  }
  g_mutex_unlock(&version->lock);
}

static void note_install_file(void *context, const PackageFile *file) {
  Version *version = context;
  g_mutex_lock(&version->lock);
  g_hash_table_add(version->install_files, (void *)file);
  g_mutex_unlock(&version->lock);
}

static void digest_number(GChecksum *sum, int64_t number) {
  g_checksum_update(sum, (const guchar *)&number, sizeof number);
}

static void digest_function(GChecksum *sum, const IrFunction *function) {
  for (uint32_t i = 0; function && i < function->instruction_count; i++) {
    const IrInstruction *instruction = &function->instructions[i];
    digest_number(sum, instruction->opcode);
    digest_number(sum, instruction->number);
    for (uint32_t k = 0; k < instruction->target_count; k++) digest_number(sum, instruction->targets[k]);
    for (uint32_t k = 0; k < instruction->operand_count; k++) {
      const IrConstant *constant = ir_constant(function, instruction->operands[k]);
      digest_number(sum, constant ? -1 - (int64_t)constant->kind : instruction->operands[k]);
      if (constant && constant->kind == IR_CONSTANT_TEXT)
        g_checksum_update(sum, (const guchar *)constant->text, (gssize)strlen(constant->text) + 1);
      else if (constant)
        digest_number(sum, constant->kind == IR_CONSTANT_ADDRESS ? constant->symbol : constant->value);
    }
  }
}

// Of a file, or else of a text. Without a language, every byte counts.
static char *fingerprint(const Packages *packages, const PackageFile *file, const char *text,
                         const Language *language) {
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  Report *gaps = report_new();
  UnitReader *reader = unit_reader_new(packages, arena, strings, gaps);
  const IrUnit *unit = !language ? NULL
                       : file    ? unit_reader_file(reader, file, language)
                                 : unit_reader_text(reader, text, language, (Span){""}, false);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  for (uint32_t i = 0; unit && i < unit->symbol_count; i++) digest_function(sum, unit->symbols[i].function);
  g_autoptr(GBytes) bytes = unit ? NULL : file ? packages_read(packages, file->path) : g_bytes_new(text, strlen(text));
  if (bytes) g_checksum_update(sum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  unit_reader_free(reader);
  report_free(gaps);
  arena_free(arena);
  return g_strdup(g_checksum_get_string(sum));
}

static const char *key_of(Version *version, const char *package, const char *name) {
  g_autofree char *key = g_strconcat(version_package_key(version, package), "\n", name, NULL);
  return keep(version, key);
}

static void add_install_code(Version *version, const Package *package, const PackageStart *start) {
  g_autofree char *digest = fingerprint(version->pipeline->packages, start->file, start->text, start->language);
  // A script that moves from `prepare` to `postinstall` runs in more places, so its name is part of it.
  g_autofree char *content = g_strconcat(start->file ? "" : start->name, digest, NULL);
  Trait trait = {{start->span, package->name, package->version, start->name, start->text, RUNS_AT_INSTALL},
                 key_of(version, package->name, start->name),
                 key_of(version, package->name, content)};
  g_array_append_val(version->install_code, trait);
}

static void gather_install_code(Version *version, const Package *package) {
  for (const PackageStart *start = package->starts; start && start < package->starts + package->start_count; start++) {
    if (!start->at_install) continue;
    if (start->file) {
      g_hash_table_add(version->install_files, (void *)start->file);
      continue;
    }
    add_install_code(version, package, start);
    // The rest of the manifest that holds it is no code.
    g_hash_table_remove(version->install_files, packages_file(version->pipeline->packages, "/", start->span.path));
  }
  for (uint32_t i = 0; i < package->file_count; i++) {
    const PackageFile *file = package->files[i];
    if (!g_hash_table_contains(version->install_files, file)) continue;
    const char *name = file->path + strlen(package->root);
    add_install_code(version, package,
                     &(PackageStart){name + (*name == '/'), file->language, file, .span = {file->path}});
  }
}

static const Package *find_principal(const Packages *packages) {
  if (!packages_count(packages)) return NULL;
  const Package *first = packages_at(packages, 0);
  for (uint32_t i = 1; i < packages_count(packages); i++) {
    const char *root = packages_at(packages, i)->root;
    if (!tree_is_under(root, first->root) || g_str_equal(root, first->root)) return NULL;
  }
  return first;
}

static void gather_traits(Version *version, const Packages *packages) {
  version->principal = find_principal(packages);
  for (uint32_t i = 0; i < packages_count(packages); i++) gather_install_code(version, packages_at(packages, i));
  GHashTableIter each;
  g_hash_table_iter_init(&each, version->earliest);
  for (Trait *trait; g_hash_table_iter_next(&each, NULL, (void **)&trait);) {
    trait->key = key_of(version, trait->change.package, trait->change.name);
    g_array_append_val(version->capabilities, *trait);
  }
  g_array_sort(version->install_code, compare_traits);
  g_array_sort(version->capabilities, compare_traits);
}

Version *version_check(const Settings *settings, const char *path, GError **error) {
  g_autoptr(Version) version = g_new(Version, 1);
  *version = (Version){.install_code = g_array_new(FALSE, FALSE, sizeof(Trait)),
                       .capabilities = g_array_new(FALSE, FALSE, sizeof(Trait)),
                       .strings = g_string_chunk_new(4096),
                       .install_files = g_hash_table_new(NULL, NULL),
                       .earliest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  g_mutex_init(&version->lock);
  PipelineOptions options = settings_pipeline(settings);
  options.front.paths = (const char *[]){path, NULL};
  options.packages.context = version;
  options.packages.on_capability = note_capability;
  options.packages.on_install_file = note_install_file;
  if (!output_check(settings->output, error) || !(version->pipeline = run_pipeline(&options, error))) return NULL;
  version->contents = report_contents(version->pipeline->report);
  if (version->pipeline->packages) gather_traits(version, version->pipeline->packages);
  return g_steal_pointer(&version);
}

void version_free(Version *version) {
  g_clear_pointer(&version->pipeline, pipeline_free);
  g_array_unref(version->install_code);
  g_array_unref(version->capabilities);
  g_string_chunk_free(version->strings);
  g_mutex_clear(&version->lock);
  g_hash_table_unref(version->install_files);
  g_hash_table_unref(version->earliest);
  g_free(version);
}

const char *version_package_key(const Version *version, const char *name) {
  return !name || (version->principal && !g_strcmp0(version->principal->name, name)) ? "" : name;
}
