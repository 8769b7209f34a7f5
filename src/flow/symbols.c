// Each side, host and device, has one table from a name to its best symbol. Every symbol of every unit is resolved
// once, into an array for its unit. The two sides of a file meet by name, which also holds for internal symbols.
#include "flow/symbols.h"

struct Symbols {
  GHashTable *resolved; // IrUnit to an array of IrSymbol pointers.
  GHashTable *kernels;  // Stub to kernel.
  GHashTable *named_kernels;
};

// The tables that are needed only while resolving. Names and paths are interned.
typedef struct {
  GHashTable *sides[2];    // Name to IrSymbol, by IrUnit.is_device.
  GHashTable *device_unit; // Path to IrUnit.
  GHashTable *twin;        // Name to IrSymbol, on the device side of the host unit in hand.
} Scope;

bool symbol_is_defined(const IrSymbol *symbol) {
  if (!symbol->function) return symbol->global && symbol->global->is_defined;
  return symbol->function->block_count || symbol->function->flags & IR_FUNCTION_NOT_COMPILED;
}

typedef enum { RANK_DECLARED, RANK_NOT_COMPILED, RANK_MERGED, RANK_STRONG } Rank;

static Rank rank_of(const IrSymbol *symbol) {
  if (!symbol_is_defined(symbol)) return RANK_DECLARED;
  if (symbol->function && !symbol->function->block_count) return RANK_NOT_COMPILED;
  return symbol->linkage == IR_LINK_MERGED ? RANK_MERGED : RANK_STRONG;
}

static void add_unit(Symbols *symbols, Scope *scope, const IrUnit *unit) {
  GHashTable *side = scope->sides[unit->is_device];
  if (unit->is_device) g_hash_table_insert(scope->device_unit, (char *)unit->path, (IrUnit *)unit);
  for (IrSymbol *symbol = unit->symbols; symbol < unit->symbols + unit->symbol_count; symbol++) {
    const IrFunction *function = symbol->function;
    if (unit->is_device && function && function->flags & IR_FUNCTION_KERNEL && symbol_is_defined(symbol) &&
        !g_hash_table_contains(symbols->named_kernels, symbol->name))
      g_hash_table_insert(symbols->named_kernels, (char *)symbol->name, symbol->function);
    if (symbol->linkage == IR_LINK_INTERNAL) continue;
    const IrSymbol *best = g_hash_table_lookup(side, symbol->name);
    if (!best || rank_of(symbol) > rank_of(best)) g_hash_table_insert(side, (char *)symbol->name, symbol);
  }
}

static const IrSymbol *resolve_on_side(const Scope *scope, bool is_device, const IrSymbol *own) {
  if (own->linkage == IR_LINK_INTERNAL) return own;
  const IrSymbol *best = g_hash_table_lookup(scope->sides[is_device], own->name);
  if (!own->function != !best->function) return own;
  if (!own->function || rank_of(own) != rank_of(best) || rank_of(own) == RANK_DECLARED) return best;
  // Unrelated files may each have their own `Buffer::~Buffer`.
  return own->function->span.path == best->function->span.path ? best : own;
}

static const IrSymbol *find_on_device(const Scope *scope, const char *name) {
  const IrSymbol *twin = g_hash_table_lookup(scope->twin, name);
  return twin ? resolve_on_side(scope, true, twin) : g_hash_table_lookup(scope->sides[true], name);
}

static void enter_twin(Scope *scope, const IrUnit *unit) {
  g_hash_table_remove_all(scope->twin);
  const IrUnit *twin = unit->is_device ? NULL : g_hash_table_lookup(scope->device_unit, unit->path);
  for (uint32_t i = 0; twin && i < twin->symbol_count; i++)
    g_hash_table_insert(scope->twin, (char *)twin->symbols[i].name, &twin->symbols[i]);
}

static void link_stub(Symbols *symbols, const Scope *scope, IrFunction *stub) {
  const IrSymbol *found = find_on_device(scope, stub->kernel);
  // The two sides of a file that was given as IR have different paths.
  const IrFunction *kernel =
      found && symbol_is_defined(found) ? found->function : symbols_kernel_named(symbols, stub->kernel);
  if (kernel) g_hash_table_insert(symbols->kernels, stub, (IrFunction *)kernel);
}

static void resolve_unit(Symbols *symbols, Scope *scope, const IrUnit *unit) {
  enter_twin(scope, unit);
  const IrSymbol **resolved = g_new(const IrSymbol *, unit->symbol_count);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrSymbol *own = &unit->symbols[i];
    resolved[i] = resolve_on_side(scope, unit->is_device, own);
    if (unit->is_device) continue;
    if (own->function && own->function->kernel) link_stub(symbols, scope, own->function);
    if (!own->global || (own->global->space == IR_SPACE_HOST && resolved[i]->global->space == IR_SPACE_HOST)) continue;
    const IrSymbol *variable = find_on_device(scope, own->name);
    if (variable && variable->global) resolved[i] = variable;
  }
  g_hash_table_insert(symbols->resolved, (IrUnit *)unit, (void *)resolved);
}

Symbols *symbols_new(const GPtrArray *units) {
  Symbols *symbols = g_new0(Symbols, 1);
  symbols->resolved = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  symbols->kernels = g_hash_table_new(NULL, NULL);
  symbols->named_kernels = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) host = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) device = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) device_unit = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) twin = g_hash_table_new(NULL, NULL);
  Scope scope = {{host, device}, device_unit, twin};
  for (guint i = 0; i < units->len; i++) add_unit(symbols, &scope, units->pdata[i]);
  for (guint i = 0; i < units->len; i++) resolve_unit(symbols, &scope, units->pdata[i]);
  return symbols;
}

void symbols_free(Symbols *symbols) {
  if (!symbols) return;
  g_hash_table_unref(symbols->resolved);
  g_hash_table_unref(symbols->kernels);
  g_hash_table_unref(symbols->named_kernels);
  g_free(symbols);
}

IrSymbol symbols_resolve(const Symbols *symbols, const IrUnit *unit, uint32_t symbol) {
  const IrSymbol *const *resolved = g_hash_table_lookup(symbols->resolved, unit);
  return resolved ? *resolved[symbol] : unit->symbols[symbol];
}

IrSymbol symbols_of_operand(const Symbols *symbols, const IrFunction *function, IrOperand operand) {
  const IrConstant *constant = ir_constant(function, operand);
  if (!constant || constant->kind != IR_CONSTANT_ADDRESS) return (IrSymbol){0};
  return symbols_resolve(symbols, function->unit, constant->symbol);
}

const IrFunction *symbols_kernel(const Symbols *symbols, const IrFunction *stub) {
  return g_hash_table_lookup(symbols->kernels, stub);
}

const IrFunction *symbols_kernel_named(const Symbols *symbols, const char *name) {
  return name ? g_hash_table_lookup(symbols->named_kernels, name) : NULL;
}
