// What a C++ symbol says of a function or variable that has no debug information.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  char *name;            // Qualified, as IrFunction.name.
  char *scope;           // The namespace or class, with template arguments; "" if there is none.
  GPtrArray *parameters; // Each type as the demangler spells it: `unsigned char const*`.
  bool is_const;         // A const member function.
  bool is_template;
} Demangled;

// NULL if `symbol` is not a mangled name that the C++ runtime can read.
Demangled *demangle(const char *symbol);
void demangle_free(Demangled *demangled);
// Whether a namespace is one that the standard library, Thrust or CUB makes inline.
bool demangle_is_inline_namespace(const char *name);
// A qualified type name without inline namespaces. The caller frees it.
char *demangle_record_name(const char *type);
// The part of a qualified name after its last `::`.
const char *demangle_last_component(const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Demangled, demangle_free)
