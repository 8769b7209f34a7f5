// The part of a compiler's command line that changes what a file means. Everything else is dropped, so that no flag
// from the checked project can load a plugin, run a program or write a file.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { LANGUAGE_UNKNOWN, LANGUAGE_CUDA, LANGUAGE_CXX, LANGUAGE_C, LANGUAGE_MODULE } FileLanguage;

// The lists own their strings, and paths are absolute.
typedef struct {
  GPtrArray *folders;        // -I
  GPtrArray *quote_folders;  // -iquote
  GPtrArray *system_folders; // -isystem
  GPtrArray *late_folders;   // -idirafter
  GPtrArray *macros;         // `NAME=VALUE`, or `NAME` alone to undefine it.
  GPtrArray *forced;         // -include
  GPtrArray *machine;        // Flags for the host's instruction set and types, as clang spells them.
  FileLanguage language;
  unsigned standard;     // The year of the C++ standard, such as 2017; 0 if not given.
  unsigned architecture; // The highest one asked for, such as 86; 0 if none.
} Flags;

#define PER_THREAD_MACRO "CUDA_API_PER_THREAD_DEFAULT_STREAM"

void flags_init(Flags *flags);
void flags_clear(Flags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

// Adds the arguments of nvcc, gcc or clang, whose paths are relative to `folder`. Those that are neither understood
// nor known to be harmless to leave out are copied to `ignored`, if given.
void flags_parse(Flags *flags, const char *const *arguments, const char *folder, GPtrArray *ignored);
// Adds `more`, which wins where they disagree.
void flags_append(Flags *flags, const Flags *more);
// Adds a macro written as after -D.
void flags_define(Flags *flags, const char *definition);
// The last entry of `macros` for the name that `macro` starts with, or NULL.
const char *flags_find_macro(const GPtrArray *macros, const char *macro);
// Adds a copy of `text` to a list that does not have it yet.
void flags_add_once(GPtrArray *list, const char *text);
