// What table.h does too seldom to inline.
#include "reach/table.h"

enum { FIRST_CAPACITY_BITS = 5 };

void table_clear(Table *table) {
  g_free(table->slots);
  *table = (Table){0};
}

void table_grow(Table *table) {
  Table old = *table;
  table->shift = old.capacity ? old.shift - 1 : 64 - FIRST_CAPACITY_BITS;
  table->capacity = (size_t)1 << (64 - table->shift);
  table->slots = g_new0(TableSlot, table->capacity);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.slots[i].key) *table_probe(table, old.slots[i].key) = old.slots[i];
  g_free(old.slots);
}
