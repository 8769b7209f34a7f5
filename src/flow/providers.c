// With no build to ask, the definition that a unit means is taken to be the nearest by path. The units that define a
// name are kept in path order, so the nearest is a neighbour of the place where a binary search ends.
#include "flow/providers.h"

#include "flow/symbols.h"

#include <string.h>

// Sources of a definition, best first. Another program's file is a last resort, and only from the same folder.
typedef enum { TIER_STRONG, TIER_MERGED, TIER_MAIN, TIER_COUNT } Tier;

struct Name {
  VECTOR(Member *) tiers[TIER_COUNT];
  uint32_t strong_count;
  uint32_t visit;
};

static void name_free(void *data) {
  Name *name = data;
  for (int tier = 0; tier < TIER_COUNT; tier++) VECTOR_FREE(name->tiers[tier]);
  g_free(name);
}

bool name_is_contested(const Name *name) { return name->strong_count > 1; }

static int compare_units(const void *a, const void *b) {
  const IrUnit *first = *(const IrUnit *const *)a;
  const IrUnit *second = *(const IrUnit *const *)b;
  int order = strcmp(first->path, second->path);
  return order ? order : (int)first->is_device - (int)second->is_device;
}

static const IrFunction *find_main(const IrUnit *unit) {
  for (uint32_t i = 0; !unit->is_device && i < unit->symbol_count; i++)
    if (strcmp(unit->symbols[i].name, "main") == 0 && symbol_is_defined(&unit->symbols[i]))
      return unit->symbols[i].function;
  return NULL;
}

static void add_definitions(Providers *providers, Member *member) {
  const IrUnit *unit = member->unit;
  bool has_main = member->main || (member->twin && member->twin->main);
  for (const IrSymbol *symbol = unit->symbols; symbol < unit->symbols + unit->symbol_count; symbol++) {
    if (symbol->linkage == IR_LINK_INTERNAL || !symbol_is_defined(symbol)) continue;
    bool is_merged = symbol->linkage == IR_LINK_MERGED;
    // A unit that happens to instantiate a library's template is not needed for it.
    const IrFunction *function = symbol->function;
    if (is_merged && function && function->flags & IR_FUNCTION_SYSTEM && !function->kernel) continue;
    Name *name = g_hash_table_lookup(providers->names[unit->is_device], symbol->name);
    if (!name) g_hash_table_insert(providers->names[unit->is_device], (char *)symbol->name, name = g_new0(Name, 1));
    Tier tier = is_merged ? TIER_MERGED : TIER_STRONG;
    VECTOR_PUSH(name->tiers[has_main ? TIER_MAIN : tier], member);
    name->strong_count += !is_merged;
    VECTOR_PUSH(member->defines, name);
  }
}

static size_t common_length(const char *a, const char *b) {
  size_t length = 0;
  while (a[length] && a[length] == b[length]) length++;
  return length;
}

static bool in_same_folder(const char *a, const char *b) {
  size_t common = common_length(a, b);
  return !strchr(a + common, '/') && !strchr(b + common, '/');
}

// Of a path's two neighbours, one in its own folder is nearer than one in a subfolder.
static size_t nearness(const char *path, const Member *member) {
  const char *other = member->unit->path;
  return in_same_folder(path, other) ? strlen(path) + common_length(path, other) : common_length(path, other);
}

static Member *find_nearest(Member *const *candidates, uint32_t count, const Member *member) {
  uint32_t low = 0;
  for (uint32_t high = count; low < high;) {
    uint32_t middle = low + ((high - low) / 2);
    if (candidates[middle]->index < member->index)
      low = middle + 1;
    else
      high = middle;
  }
  if (low == 0 || low == count) return candidates[low ? low - 1 : 0];
  const char *path = member->unit->path;
  return nearness(path, candidates[low]) > nearness(path, candidates[low - 1]) ? candidates[low] : candidates[low - 1];
}

static void add_need(Providers *providers, Member *member, bool is_device, const char *symbol) {
  Name *name = g_hash_table_lookup(providers->names[is_device], symbol);
  for (int tier = 0; name && tier < TIER_COUNT; tier++) {
    if (!name->tiers[tier].count) continue;
    Member *provider = find_nearest(name->tiers[tier].items, name->tiers[tier].count, member);
    if (tier != TIER_MAIN || in_same_folder(member->unit->path, provider->unit->path))
      VECTOR_PUSH(member->needs, (Need){name, provider});
    return;
  }
}

// The driver API finds a kernel by a string, in a module that is built from a file nearby.
static void add_named_kernel(Providers *providers, Member *member, const char *text) {
  uint32_t before = member->needs.count;
  add_need(providers, member, true, text);
  if (member->needs.count > before &&
      !in_same_folder(member->unit->path, member->needs.items[before].provider->unit->path))
    member->needs.count = before;
}

static void add_needs(Providers *providers, Member *member) {
  const IrUnit *unit = member->unit;
  for (const IrSymbol *symbol = unit->symbols; symbol < unit->symbols + unit->symbol_count; symbol++) {
    if (!symbol_is_defined(symbol))
      add_need(providers, member, unit->is_device, symbol->name);
    else if (!unit->is_device && !member->twin && symbol->function && symbol->function->kernel)
      add_need(providers, member, true, symbol->function->kernel);
    else if (!unit->is_device && symbol->global && symbol->global->text)
      add_named_kernel(providers, member, symbol->global->text);
  }
}

Providers *providers_new(const GPtrArray *units) {
  g_autoptr(GPtrArray) sorted = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) g_ptr_array_add(sorted, units->pdata[i]);
  g_ptr_array_sort(sorted, compare_units);
  Providers *providers = g_new0(Providers, 1);
  providers->count = sorted->len;
  Member *members = providers->members = g_new0(Member, sorted->len);
  for (int side = 0; side < 2; side++) providers->names[side] = g_hash_table_new_full(NULL, NULL, NULL, name_free);
  for (uint32_t i = 0; i < sorted->len; i++) {
    const IrUnit *unit = sorted->pdata[i];
    members[i] = (Member){.unit = unit, .index = i, .main = find_main(unit)};
    if (i == 0 || !unit->is_device || members[i - 1].unit->is_device || members[i - 1].unit->path != unit->path)
      continue;
    members[i].twin = &members[i - 1];
    members[i - 1].twin = &members[i];
  }
  for (uint32_t i = 0; i < providers->count; i++) add_definitions(providers, &members[i]);
  for (uint32_t i = 0; i < providers->count; i++) add_needs(providers, &members[i]);
  return providers;
}

void providers_free(Providers *providers) {
  for (uint32_t i = 0; i < providers->count; i++) {
    VECTOR_FREE(providers->members[i].needs);
    VECTOR_FREE(providers->members[i].defines);
  }
  for (int side = 0; side < 2; side++) g_hash_table_unref(providers->names[side]);
  g_free(providers->members);
  g_free(providers);
}

static void take(const Providers *providers, GPtrArray *taken, Member *member) {
  if (member->visit == providers->visit) return;
  member->visit = providers->visit;
  g_ptr_array_add(taken, member);
  VECTOR_EACH (name, member->defines) {
    (*name)->visit = providers->visit;
  }
  if (member->twin && !member->unit->is_device) take(providers, taken, member->twin);
}

GPtrArray *providers_close(Providers *providers, const GPtrArray *roots) {
  providers->visit++;
  g_autoptr(GPtrArray) taken = g_ptr_array_new();
  for (guint i = 0; i < roots->len; i++) take(providers, taken, roots->pdata[i]);
  GPtrArray *units = g_ptr_array_new();
  for (guint i = 0; i < taken->len; i++) {
    Member *member = taken->pdata[i];
    g_ptr_array_add(units, (IrUnit *)member->unit);
    VECTOR_EACH (need, member->needs) {
      if (need->name->visit != providers->visit) take(providers, taken, need->provider);
    }
  }
  return units;
}
