// One check of the module that a compiler has in hand. Lowering changes what it reads, so it gets a clone; from there
// on the steps are those of `seep check`. Nothing here may fail the compile: an error becomes a warning.
#include "pass.h"

#include "folders.h"
#include "messages.h"
#include "names.h"

#include "check/analysis.h"
#include "check/config.h"
#include "front/llvm/debug.h"
#include "front/llvm/lower.h"
#include "ir/marks.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  Messages messages;
  Settings settings;
  Arena *arena;
  GStringChunk *strings;
  Report *report;
} Pass;

static LLVMValueRef first_unit(LLVMModuleRef module) {
  unsigned count = LLVMGetNamedMetadataNumOperands(module, "llvm.dbg.cu");
  g_autofree LLVMValueRef *units = g_new0(LLVMValueRef, count + 1);
  LLVMGetNamedMetadataOperands(module, "llvm.dbg.cu", units);
  return units[0];
}

// Debug information also says where the compiler ran, which under `opt` may be somewhere else.
static const char *source_path(LLVMModuleRef module, GStringChunk *strings) {
  LLVMValueRef unit = first_unit(module);
  LLVMMetadataRef file = unit ? LLVMDIScopeGetFile(LLVMValueAsMetadata(unit)) : NULL;
  size_t size = 0;
  g_autofree char *path =
      file ? folders_path_of(file) : g_canonicalize_filename(LLVMGetSourceFileName(module, &size), NULL);
  g_autofree char *real = realpath(path, NULL);
  return g_string_chunk_insert_const(strings, real ? real : path);
}

static bool read_settings(Pass *pass, GError **error) {
  g_ptr_array_add(pass->settings.paths, g_strdup(pass->messages.unit_path));
  g_autofree char *config = config_find(pass->settings.paths);
  return !config || config_read(config, &pass->settings, error);
}

static IrUnit *lower_clone(const Pass *pass, Detail detail, GError **error) {
  const char *path = pass->messages.unit_path;
  LLVMModuleRef clone = LLVMCloneModule(pass->messages.module);
  g_autoptr(GPtrArray) system_folders = folders_of_system(clone, path);
  g_autoptr(Names) names = detail == DETAIL_DEVICE_LINES ? names_restore(clone, system_folders) : NULL;
  LowerOptions options = {path, (const char *const *)system_folders->pdata, .is_well_formed = true};
  IrUnit *unit = lower_module(clone, &options, pass->arena, pass->strings, error);
  if (unit && names) names_place(names, unit);
  LLVMDisposeModule(clone);
  return unit;
}

// The host's shadows of all device variables look alike, but no kernel can wipe a constant one.
static void find_constants(const Pass *pass, const IrUnit *unit) {
  static const char word[] = "__constant__";
  for (uint32_t i = 0; !unit->is_device && i < unit->symbol_count; i++) {
    IrGlobal *global = unit->symbols[i].global;
    if (!global || global->space != IR_SPACE_DEVICE || !global->variable) continue;
    SourceLine line = sources_line(pass->messages.sources, global->variable->span.path, global->variable->span.line);
    if (line.text && memmem(line.text, line.size, word, strlen(word))) global->space = IR_SPACE_CONSTANT;
  }
}

static Detail detail_of(const Pass *pass) {
  LLVMModuleRef module = pass->messages.module;
  if (!first_unit(module)) return DETAIL_NONE;
  Debug *debug = debug_new(module, &(LowerOptions){pass->messages.unit_path}, pass->strings);
  bool is_full = debug_is_full(debug);
  debug_free(debug);
  if (is_full) return DETAIL_FULL;
  return g_str_has_prefix(LLVMGetTarget(module), "nvptx") ? DETAIL_DEVICE_LINES : DETAIL_LINES;
}

static bool check(Pass *pass, GError **error) {
  Detail detail = detail_of(pass);
  IrUnit *unit = read_settings(pass, error) ? lower_clone(pass, detail, error) : NULL;
  if (!unit) return false;
  find_constants(pass, unit);
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  g_ptr_array_add(units, unit);
  marks_bind(units, NULL, pass->report);
  PipelineOptions options = settings_pipeline(&pass->settings);
  g_autoptr(Analysis) analysis = analysis_link(units, &options, pass->report);
  if (!analysis_run(analysis, &options, (GpuOptions){.is_one_unit = true}, pass->report, error)) return false;
  analysis_filter(&options, pass->report, pass->messages.sources);
  if (report_counter(pass->report, "programs")) messages_of_detail(&pass->messages, detail);
  messages_of_report(&pass->messages, pass->report, !pass->settings.allow_gaps);
  return true;
}

void pass_run(LLVMModuleRef module, PassReceiver *receive) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
  g_autofree char *folder = realpath(".", NULL);
  g_autoptr(Sources) sources = sources_new(folder ? folder : "/", true);
  Pass pass = {{module, receive, sources, source_path(module, strings)},
               .arena = arena_new(),
               .strings = strings,
               .report = report_new()};
  settings_init(&pass.settings);
  g_autoptr(GError) error = NULL;
  if (!check(&pass, &error)) messages_of_error(&pass.messages, error);
  settings_clear(&pass.settings);
  report_free(pass.report);
  arena_free(pass.arena);
}
