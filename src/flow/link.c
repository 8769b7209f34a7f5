// Splits the units into programs. Each `main` takes the units that it needs, and marks the functions that it reaches.
// The units with functions left over are then joined into libraries: two are joined when one needs the other or both
// handle the same record, unless that would put two definitions of one name together.
#include "flow/linked.h"
#include "flow/providers.h"

#include <string.h>

// A set of units on its way to being a library, in a union-find forest over the members.
typedef struct {
  uint32_t parent;
  GHashTable *contested; // The Names that it defines and that others do too.
  GPtrArray *unreached;  // The member's own functions (IrFunction) that no `main` reaches.
  GPtrArray *seeds;      // At a root: the members that the library answers for.
} Group;

typedef struct {
  const Models *models;
  Providers *providers;
  GHashTable *reached; // User functions that some `main` reaches, by their place in the source.
  GHashTable *linked;  // The units of the programs so far.
  GPtrArray *programs;
  Group *groups;
} Linker;

// A search over everything that code refers to: by calls, taken addresses and tables.
typedef struct {
  const Symbols *symbols;
  GHashTable *seen;
  VECTOR(IrSymbol) found;
} Search;

static bool is_users(const IrFunction *function) {
  return function && function->block_count && !(function->flags & IR_FUNCTION_SYSTEM);
}

// Whether two functions are copies of one piece of source, as those of a header are.
static gboolean is_same_source(const void *a, const void *b) {
  const IrFunction *first = a;
  const IrFunction *second = b;
  return first->symbol == second->symbol && span_equal(first->span, second->span) &&
         (first->span.path || first->unit == second->unit);
}

static guint hash_source(const void *data) {
  const IrFunction *function = data;
  return (g_direct_hash(function->symbol) * 31) +
         g_direct_hash(function->span.path ? (const void *)function->span.path : function->unit);
}

static int compare_functions(const void *a, const void *b) {
  const IrFunction *first = *(const IrFunction *const *)a;
  const IrFunction *second = *(const IrFunction *const *)b;
  int order = g_strcmp0(first->span.path, second->span.path);
  if (!order) order = (first->span.line > second->span.line) - (first->span.line < second->span.line);
  if (!order) order = strcmp(first->symbol, second->symbol);
  return order ? order : strcmp(first->unit->path, second->unit->path);
}

static void visit(Search *search, IrSymbol symbol) {
  void *key = symbol.function ? (void *)symbol.function : (void *)symbol.global;
  if (key && g_hash_table_add(search->seen, key)) VECTOR_PUSH(search->found, symbol);
}

static void visit_references(Search *search, IrSymbol symbol) {
  const IrGlobal *global = symbol.global;
  for (uint32_t i = 0; global && i < global->initial_count; i++)
    if (global->initials[i].constant.kind == IR_CONSTANT_ADDRESS)
      visit(search, symbols_resolve(search->symbols, global->unit, global->initials[i].constant.symbol));
  const IrFunction *function = symbol.function;
  for (uint32_t i = 0; function && i < function->instruction_count; i++)
    for (uint32_t j = 0; j < function->instructions[i].operand_count; j++)
      visit(search, symbols_of_operand(search->symbols, function, function->instructions[i].operands[j]));
}

// The functions (IrFunction) that `roots` and the units' initializers lead to, themselves included.
static GPtrArray *find_reached(const Symbols *symbols, const GPtrArray *units, const GPtrArray *roots) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Search search = {symbols, seen};
  for (guint i = 0; i < roots->len; i++) visit(&search, (IrSymbol){.function = roots->pdata[i]});
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t j = 0; !unit->is_device && j < unit->initializer_count; j++)
      visit(&search, symbols_resolve(symbols, unit, unit->initializers[j]));
  }
  GPtrArray *functions = g_ptr_array_new();
  for (uint32_t i = 0; i < search.found.count; i++) {
    IrSymbol symbol = search.found.items[i];
    if (symbol.function) g_ptr_array_add(functions, symbol.function);
    visit_references(&search, symbol);
  }
  VECTOR_FREE(search.found);
  return functions;
}

// Host code reaches a managed variable without any call.
static bool names_device_variable(const IrFunction *function) {
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    const IrInstruction *instruction = &function->instructions[i];
    for (uint32_t k = 0; k < instruction->operand_count; k++) {
      const IrConstant *constant = ir_constant(function, instruction->operands[k]);
      if (!constant || constant->kind != IR_CONSTANT_ADDRESS) continue;
      const IrGlobal *global = function->unit->symbols[constant->symbol].global;
      if (global && global->variable && global->space != IR_SPACE_HOST) return true;
    }
  }
  return false;
}

static bool touches_gpu(const Linker *linker, const GPtrArray *functions) {
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    const Model *model = models_find(linker->models, function);
    if (function->kernel || (model && calls_row_traits(model) & (TRAIT_GPU | TRAIT_ALLOCATES | TRAIT_RELEASES)))
      return true;
    if (names_device_variable(function)) return true;
  }
  return false;
}

static void add_program(Linker *linker, const IrFunction *main, GPtrArray *units, GPtrArray *functions) {
  for (guint i = 0; i < units->len; i++) g_hash_table_add(linker->linked, units->pdata[i]);
  g_ptr_array_sort(functions, compare_functions);
  g_ptr_array_add(linker->programs,
                  program_new(linker->models, main, g_ptr_array_ref(units), g_ptr_array_ref(functions)));
}

static void link_main(Linker *linker, Member *member) {
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  g_ptr_array_add(members, member);
  g_autoptr(GPtrArray) units = providers_close(linker->providers, members);
  g_autoptr(GPtrArray) roots = g_ptr_array_new();
  g_ptr_array_add(roots, (IrFunction *)member->main);
  Symbols *symbols = symbols_new(units);
  g_autoptr(GPtrArray) reached = find_reached(symbols, units, roots);
  symbols_free(symbols);
  g_autoptr(GPtrArray) functions = g_ptr_array_new();
  for (guint i = 0; i < reached->len; i++) {
    IrFunction *function = reached->pdata[i];
    if (!is_users(function) || function->unit->is_device) continue;
    g_ptr_array_add(functions, function);
    g_hash_table_add(linker->reached, function);
  }
  if (touches_gpu(linker, reached)) add_program(linker, member->main, units, functions);
}

static uint32_t find_root(Group *groups, uint32_t index) {
  while (groups[index].parent != index) index = groups[index].parent = groups[groups[index].parent].parent;
  return index;
}

static void join(Group *groups, uint32_t a, uint32_t b) {
  uint32_t large = find_root(groups, a);
  uint32_t small = find_root(groups, b);
  if (large == small) return;
  if (g_hash_table_size(groups[small].contested) > g_hash_table_size(groups[large].contested)) {
    large = small;
    small = find_root(groups, a);
  }
  GHashTableIter names;
  void *name = NULL;
  for (g_hash_table_iter_init(&names, groups[small].contested); g_hash_table_iter_next(&names, &name, NULL);)
    if (g_hash_table_contains(groups[large].contested, name)) return;
  for (g_hash_table_iter_init(&names, groups[small].contested); g_hash_table_iter_next(&names, &name, NULL);)
    g_hash_table_add(groups[large].contested, name);
  g_hash_table_remove_all(groups[small].contested);
  groups[small].parent = large;
}

static void start_group(Linker *linker, Member *member) {
  Group *group = &linker->groups[member->index];
  *group = (Group){member->index, g_hash_table_new(NULL, NULL), g_ptr_array_new(), g_ptr_array_new()};
  VECTOR_EACH (name, member->defines) {
    if (name_is_contested(*name)) g_hash_table_add(group->contested, *name);
  }
  for (uint32_t i = 0; !member->unit->is_device && i < member->unit->symbol_count; i++) {
    IrFunction *function = member->unit->symbols[i].function;
    if (is_users(function) && !g_hash_table_contains(linker->reached, function))
      g_ptr_array_add(group->unreached, function);
  }
}

// A context's create and destroy may be in files that never call each other.
static void join_by_record(Linker *linker, GHashTable *handlers, const Member *member, const char *record) {
  if (!record || g_str_has_prefix(record, "std::")) return;
  const Member *other = g_hash_table_lookup(handlers, record);
  if (other) join(linker->groups, other->index, member->index);
  g_hash_table_insert(handlers, (char *)record, (Member *)member);
}

static void join_groups(Linker *linker) {
  Member *members = linker->providers->members;
  for (uint32_t i = 0; i < linker->providers->count; i++) {
    VECTOR_EACH (need, members[i].needs) {
      join(linker->groups, i, need->provider->index);
    }
  }
  g_autoptr(GHashTable) handlers = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < linker->providers->count; i++) {
    const GPtrArray *unreached = linker->groups[i].unreached;
    for (guint j = 0; j < unreached->len; j++) {
      const IrFunction *function = unreached->pdata[j];
      join_by_record(linker, handlers, &members[i], function->result_record);
      for (uint32_t k = 0; k < function->parameter_count; k++)
        join_by_record(linker, handlers, &members[i], function->parameters[k].record);
    }
  }
}

// The unreached functions of the seeds, each by the definition that the library uses.
static GPtrArray *library_functions(const Linker *linker, const Symbols *symbols, const GPtrArray *seeds) {
  GPtrArray *functions = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < seeds->len; i++) {
    const IrUnit *unit = ((const Member *)seeds->pdata[i])->unit;
    for (uint32_t j = 0; j < unit->symbol_count; j++) {
      if (!is_users(unit->symbols[j].function)) continue;
      IrFunction *function = symbols_resolve(symbols, unit, j).function;
      if (is_users(function) && !g_hash_table_contains(linker->reached, function) && g_hash_table_add(seen, function))
        g_ptr_array_add(functions, function);
    }
  }
  return functions;
}

static void link_library(Linker *linker, const GPtrArray *seeds) {
  g_autoptr(GPtrArray) units = providers_close(linker->providers, seeds);
  Symbols *symbols = symbols_new(units);
  g_autoptr(GPtrArray) functions = library_functions(linker, symbols, seeds);
  g_autoptr(GPtrArray) reached = find_reached(symbols, units, functions);
  symbols_free(symbols);
  if (touches_gpu(linker, reached)) add_program(linker, NULL, units, functions);
}

static void link_libraries(Linker *linker) {
  uint32_t count = linker->providers->count;
  Group *groups = linker->groups = g_new0(Group, count);
  for (uint32_t i = 0; i < count; i++) start_group(linker, &linker->providers->members[i]);
  join_groups(linker);
  for (uint32_t i = 0; i < count; i++)
    if (groups[i].unreached->len) g_ptr_array_add(groups[find_root(groups, i)].seeds, &linker->providers->members[i]);
  for (uint32_t i = 0; i < count; i++) {
    if (groups[i].seeds->len) link_library(linker, groups[i].seeds);
    g_hash_table_unref(groups[i].contested);
    g_ptr_array_unref(groups[i].unreached);
    g_ptr_array_unref(groups[i].seeds);
  }
  g_free(groups);
}

static bool has_kernel(const IrUnit *unit) {
  for (uint32_t i = 0; unit->is_device && i < unit->symbol_count; i++)
    if (is_users(unit->symbols[i].function) && unit->symbols[i].function->flags & IR_FUNCTION_KERNEL) return true;
  return false;
}

// Kernels that no host code launches, such as those loaded through the driver, are a library with no host functions.
static void link_kernels(Linker *linker, Member *member) {
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  g_ptr_array_add(members, member->twin ? member->twin : member);
  g_autoptr(GPtrArray) units = providers_close(linker->providers, members);
  g_autoptr(GPtrArray) functions = g_ptr_array_new();
  add_program(linker, NULL, units, functions);
}

GPtrArray *programs_link(const GPtrArray *units, const Models *models) {
  g_autoptr(GHashTable) reached = g_hash_table_new(hash_source, is_same_source);
  g_autoptr(GHashTable) linked = g_hash_table_new(NULL, NULL);
  Linker linker = {models, providers_new(units), reached, linked, g_ptr_array_new_with_free_func(program_free)};
  Member *members = linker.providers->members;
  for (uint32_t i = 0; i < linker.providers->count; i++)
    if (members[i].main) link_main(&linker, &members[i]);
  link_libraries(&linker);
  for (uint32_t i = 0; i < linker.providers->count; i++)
    if (!g_hash_table_contains(linked, members[i].unit) && has_kernel(members[i].unit))
      link_kernels(&linker, &members[i]);
  providers_free(linker.providers);
  g_autoptr(GHashTable) seen_functions = g_hash_table_new(hash_source, is_same_source);
  g_autoptr(GHashTable) seen_units = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < linker.programs->len; i++)
    program_note_shared(linker.programs->pdata[i], seen_functions, seen_units);
  return linker.programs;
}
