// A linked program is only its lists of units and functions. Everything else is built on first use, by the thread that
// analyses it, so hundreds of programs that share units need not hold their tables at once.
#include "flow/linked.h"

typedef struct {
  Symbols *symbols;
  Calls *calls;
  GHashTable *rows;         // IrFunction to Model, or to NULL.
  GHashTable *globals_used; // IrFunction to GPtrArray.
  GHashTable *written;
} Tables;

struct Program {
  const Models *models;
  const IrFunction *main;
  GPtrArray *units, *functions;
  GHashTable *seconded; // The functions and units that an earlier program has too.
  Tables *tables;       // Behind a pointer, so that a const Program can fill them.
  ReachEngine *engine;
};

Program *program_new(const Models *models, const IrFunction *main, GPtrArray *units, GPtrArray *functions) {
  Program *program = g_new(Program, 1);
  *program = (Program){models, main, units, functions, g_hash_table_new(NULL, NULL), g_new0(Tables, 1)};
  return program;
}

void program_note_shared(Program *program, GHashTable *functions, GHashTable *units) {
  for (guint i = 0; i < program->functions->len; i++) {
    gpointer function = program->functions->pdata[i];
    if (g_hash_table_contains(functions, function)) g_hash_table_add(program->seconded, function);
  }
  for (guint i = 0; i < program->functions->len; i++) g_hash_table_add(functions, program->functions->pdata[i]);
  for (guint i = 0; i < program->units->len; i++)
    if (!g_hash_table_add(units, program->units->pdata[i]))
      g_hash_table_add(program->seconded, program->units->pdata[i]);
}

bool program_is_first_with(const Program *program, const IrFunction *function) {
  return !g_hash_table_contains(program->seconded, function->unit->is_device ? (const void *)function->unit : function);
}

void program_trim(Program *program) {
  Tables *tables = program->tables;
  g_clear_pointer(&tables->symbols, symbols_free);
  g_clear_pointer(&tables->calls, calls_free);
  g_clear_pointer(&tables->rows, g_hash_table_unref);
  g_clear_pointer(&tables->globals_used, g_hash_table_unref);
  g_clear_pointer(&tables->written, g_hash_table_unref);
}

void program_free(void *program) {
  g_hash_table_unref(((Program *)program)->seconded);
  Program *self = program;
  program_trim(self);
  g_ptr_array_unref(self->units);
  g_ptr_array_unref(self->functions);
  g_free(self->tables);
  g_free(self);
}

void program_set_engine(Program *program, ReachEngine *engine) { program->engine = engine; }
ReachEngine *program_engine(const Program *program) { return program->engine; }
const IrFunction *program_main(const Program *program) { return program->main; }
const GPtrArray *program_units(const Program *program) { return program->units; }
const Models *program_models(const Program *program) { return program->models; }
const GPtrArray *program_functions(const Program *program) { return program->functions; }

const Symbols *program_symbols(const Program *program) {
  if (!program->tables->symbols) program->tables->symbols = symbols_new(program->units);
  return program->tables->symbols;
}

Calls *program_calls(Program *program) {
  if (!program->tables->calls) program->tables->calls = calls_new(program);
  return program->tables->calls;
}

IrSymbol program_resolve(const Program *program, const IrUnit *unit, uint32_t symbol) {
  return symbols_resolve(program_symbols(program), unit, symbol);
}

const IrFunction *program_kernel(const Program *program, const IrFunction *stub) {
  return symbols_kernel(program_symbols(program), stub);
}

const IrFunction *program_kernel_named(const Program *program, const char *symbol) {
  return symbols_kernel_named(program_symbols(program), symbol);
}

const Model *program_model(Program *program, const IrFunction *function) {
  Tables *tables = program->tables;
  if (!tables->rows) tables->rows = g_hash_table_new(NULL, NULL);
  void *known = NULL;
  if (g_hash_table_lookup_extended(tables->rows, function, NULL, &known)) return known;
  const Model *model = models_find(program->models, function);
  g_hash_table_insert(tables->rows, (IrFunction *)function, (Model *)model);
  return model;
}

const Traits *program_traits(Program *program, const IrFunction *function) {
  return calls_traits(program_calls(program), function);
}

const GPtrArray *program_globals_used(Program *program, const IrFunction *function) {
  Tables *tables = program->tables;
  if (!tables->globals_used)
    tables->globals_used = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  GPtrArray *globals = g_hash_table_lookup(tables->globals_used, function);
  if (globals) return globals;
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  calls_reach(program_calls(program), function, reached);
  globals = globals_named(program, reached);
  g_hash_table_insert(tables->globals_used, (IrFunction *)function, globals);
  return globals;
}

bool program_global_is_written(Program *program, const IrGlobal *global) {
  if (!program->tables->written) program->tables->written = globals_written(program);
  return !global->is_constant && (!global->is_defined || g_hash_table_contains(program->tables->written, global));
}
