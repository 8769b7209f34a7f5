// Joins the two sides of each file. The device side registers its kernels and variables by name; then the host side,
// through the calls that clang emits for the real runtime, says which of its addresses stands for which name.
#include "device.h"

// What clang hands to __cudaRegisterFatBinary.
typedef struct {
  int magic, version;
  const char *content;
} BinaryWrapper;

static struct {
  GHashTable *by_name;         // "UNIT NAME" to a kernel's Export or a symbol's Region.
  GHashTable *by_host_address; // To the same.
} modules;

__attribute__((constructor(101))) static void create(void) {
  modules.by_name = g_hash_table_new(g_str_hash, g_str_equal);
  modules.by_host_address = g_hash_table_new(NULL, NULL);
}

void standin_register(const char *unit, const Export *exports) {
  for (const Export *export = exports; export->kind != EXPORT_END; export++) {
    const void *entry = export;
    if (export->kind != EXPORT_KERNEL)
      entry = memory_add_variable(export->kind == EXPORT_SHARED ? SPACE_SHARED : SPACE_SYMBOL, export->name,
                                  export->address, export->size);
    g_hash_table_insert(modules.by_name, g_strjoin(" ", unit, export->name, NULL), (void *)entry);
  }
}

static void bind(const BinaryWrapper *binary, void *host_address, const char *name) {
  g_autofree char *key = g_strjoin(" ", binary->content, name, NULL);
  g_hash_table_insert(modules.by_host_address, host_address, g_hash_table_lookup(modules.by_name, key));
}

const Export *module_kernel(const void *stub) { return g_hash_table_lookup(modules.by_host_address, stub); }

Region *module_symbol(const void *host_variable) { return g_hash_table_lookup(modules.by_host_address, host_variable); }

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): clang chooses these names.
BinaryWrapper *__cudaRegisterFatBinary(BinaryWrapper *binary) { return binary; }

void __cudaRegisterFatBinaryEnd(void) {}

void __cudaUnregisterFatBinary(void) {}

void __cudaRegisterFunction(const BinaryWrapper *binary, void *stub, const char *name) { bind(binary, stub, name); }

void __cudaRegisterVar(const BinaryWrapper *binary, void *variable, const char *name) { bind(binary, variable, name); }
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)
