// seep-dump-ir FILE [WORD]: prints the IR of a .ll or .bc file, or only the functions whose name contains WORD. The
// unit passes through its serialised form first, as it does in a check. What lies under /usr or /opt, or under a folder
// of $SEEP_SYSTEM_FOLDERS (a list like $PATH), is system code.
#include "front/llvm/lower.h"
#include "ir/print.h"
#include "ir/serialize.h"

#include <stdio.h>

static bool dump(const char *path, const char *word, Arena *arena, GError **error) {
  const char *list = g_getenv("SEEP_SYSTEM_FOLDERS");
  g_auto(GStrv) folders = g_strsplit(list ? list : "/usr:/opt", ":", -1);
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  LowerOptions options = {path, (const char *const *)folders};
  const IrUnit *unit = lower_file(path, &options, arena, strings, error);
  if (!unit) return false;
  g_autoptr(GBytes) bytes = ir_serialize(unit);
  unit = ir_deserialize(bytes, arena, strings, error);
  if (!unit) return false;
  g_autoptr(GString) text = g_string_new(NULL);
  ir_print_unit(text, unit, word);
  return fputs(text->str, stdout) != EOF;
}

int main(int count, char **arguments) {
  if (count != 2 && count != 3) {
    g_printerr("usage: seep-dump-ir FILE [WORD]\n");
    return 2;
  }
  g_autoptr(GError) error = NULL;
  Arena *arena = arena_new();
  bool is_done = dump(arguments[1], arguments[2], arena, &error);
  arena_free(arena);
  if (error) g_printerr("%s: %s\n", arguments[1], error->message);
  return is_done ? 0 : 2;
}
