// A plain free waits for the device, but a memset does not wait for non-blocking streams, and could destroy what a
// kernel has yet to read. So the wipe waits first, which costs nothing that the free would not have cost. On a stream,
// it goes where the free is already promised to follow every use.
#include "fix/wipe.h"

#include "fix/expression.h"

bool wipe_is_driver_call(const char *name) { return name && !g_str_has_prefix(name, "cuda"); }

const char *wipe_wait(bool is_driver) { return is_driver ? "cuCtxSynchronize();" : "cudaDeviceSynchronize();"; }

// No compiler may drop the memset of pinned memory: the pointer goes on to a function that it cannot see into.
const char *wipe_call(Arena *arena, Wipe wipe) {
  const char *name = wipe.family == FAMILY_PINNED ? "memset" : wipe.is_driver ? "cuMemsetD8" : "cudaMemset";
  return wipe.stream ? arena_printf(arena, "%sAsync(%s, 0, %s, %s)", name, wipe.pointer, wipe.size, wipe.stream)
                     : arena_printf(arena, "%s(%s, 0, %s)", name, wipe.pointer, wipe.size);
}

const char *wipe_nest(Arena *arena, const char *opening, const char *lines, const char *closing) {
  g_autoptr(GString) nested = g_string_new(lines);
  g_string_replace(nested, "\n", "\n\t", 0);
  return arena_printf(arena, "%s\n\t%s\n%s", opening, nested->str, closing);
}

const char *wipe_lines(Patch *patch, const Text *text, Wipe wipe, bool waits, const char *more) {
  Arena *arena = text->arena;
  g_autoptr(GString) lines = g_string_new(NULL);
  if (waits && !wipe.stream) g_string_append_printf(lines, "%s\n", wipe_wait(wipe.is_driver));
  g_string_append_printf(lines, "%s;", wipe_call(arena, wipe));
  if (wipe.must_finish && !wipe.stream && wipe.family != FAMILY_PINNED)
    g_string_append_printf(lines, "\n%s", wipe_wait(wipe.is_driver));
  if (more) g_string_append_printf(lines, "\n%s", more);
  if (wipe.family == FAMILY_PINNED) patch_include(patch, text, "string.h cstring");
  if (!wipe.may_be_null) return arena_printf(arena, "%s", lines->str);
  return wipe_nest(arena, arena_printf(arena, "if (%s) {", expression_uncast(arena, wipe.pointer)), lines->str, "}");
}
