// A hash table from two 32-bit numbers to 64 bits, with open addressing. A zeroed table is empty and ready for use.
// GHashTable takes several times as long for the millions of look-ups that summaries make.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// A value is a set of 64 neighbouring nodes, the index of a path, or the heads of two lists. It starts as zero.
typedef union {
  uint64_t bits;
  uint32_t path;
  struct {
    uint32_t first_return, first_caller;
  };
} TableValue;

typedef struct {
  uint64_t key; // Zero in a free slot.
  TableValue value;
} TableSlot;

typedef struct {
  TableSlot *slots;
  size_t count, capacity;
  unsigned shift; // Leaves the bits of a hash that pick a slot.
} Table;

void table_clear(Table *table);
void table_grow(Table *table);

// `major` is less than UINT32_MAX.
static inline uint64_t table_key(uint32_t major, uint32_t minor) { return (uint64_t)(major + 1) << 32 | minor; }

static inline TableSlot *table_probe(const Table *table, uint64_t key) {
  uint64_t hash = key * UINT64_C(0x9e3779b97f4a7c15);
  size_t at = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93) >> table->shift;
  while (table->slots[at].key && table->slots[at].key != key) at = (at + 1) & (table->capacity - 1);
  return &table->slots[at];
}

static inline TableValue table_get(const Table *table, uint32_t major, uint32_t minor) {
  return table->count ? table_probe(table, table_key(major, minor))->value : (TableValue){0};
}

// Adds the key if it is new. The pointer holds until the next call.
static inline TableValue *table_at(Table *table, uint32_t major, uint32_t minor) {
  if (table->count * 4 >= table->capacity * 3) table_grow(table);
  TableSlot *slot = table_probe(table, table_key(major, minor));
  table->count += !slot->key;
  slot->key = table_key(major, minor);
  return &slot->value;
}

// The table as a family of sets of nodes. The nodes of a function are neighbours, so they share a few slots.
static inline bool table_has_node(const Table *table, uint32_t set, uint32_t node) {
  return table_get(table, set, node / 64).bits >> node % 64 & 1;
}

// Says whether the node is new to the set.
static inline bool table_add_node(Table *table, uint32_t set, uint32_t node) {
  TableValue *value = table_at(table, set, node / 64);
  uint64_t before = value->bits;
  value->bits |= UINT64_C(1) << node % 64;
  return value->bits != before;
}
