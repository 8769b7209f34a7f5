// An array has no memset and hides its layout, so the copy that filled it is made again from zeros.
#include "fix/invocation.h"
#include "fix/proposal.h"
#include "fix/wipe.h"

// In a pattern `$0` is the array, and the other numbers are the copy's own arguments.
static const struct {
  const char *names;
  uint32_t source;
  const char *count, *copy;
} copies[] = {
    {"cudaMemcpy2DToArray cudaMemcpy2DToArrayAsync", 3, "$6, $5",
     "cudaMemcpy2DToArray($0, $1, $2, $3, $5, $5, $6, cudaMemcpyHostToDevice);"},
    {"cudaMemcpyToArray cudaMemcpyToArrayAsync", 3, "1, $4",
     "cudaMemcpyToArray($0, $1, $2, $3, $4, cudaMemcpyHostToDevice);"},
    {"cuMemcpyHtoA cuMemcpyHtoAAsync", 2, "1, $3", "cuMemcpyHtoA($0, $1, $2, $3);"},
};

static void add_wipe(Proposal *proposal, Spot release, const char *array, const char *lines) {
  Patch *patch = proposal_add(proposal, release, lines);
  patch_include(patch, release.text, "stdlib.h cstdlib");
  patch_before(patch, release, ORDER_WIPE,
               wipe_nest(proposal->arena, arena_printf(proposal->arena, "if (%s) {", array), lines, "}"));
}

static void repeat_copy(Proposal *proposal, Spot write, Spot release, const char *array, size_t row) {
  Arena *arena = proposal->arena;
  Invocation copy;
  if (!invocation_find(proposal->project, write, copies[row].names, &copy)) return;
  for (uint32_t i = 1; i < copy.count; i++) {
    if (i == copies[row].source || !expression_mentions(arena, copies[row].copy, arena_printf(arena, "$%u", i)))
      continue;
    if (!(copy.arguments[i] = variable_carry(copy.arguments[i], write, release))) return;
  }
  const char *zeros = copy.arguments[copies[row].source] = variable_fresh_name(release, "zeros");
  copy.arguments[0] = array;
  add_wipe(proposal, release, array,
           arena_printf(arena, "void *%s = calloc(%s);\n%s\n%s\nfree(%s);", zeros,
                        expression_fill(arena, copies[row].count, copy.arguments, copy.count),
                        wipe_wait(wipe_is_driver_call(copy.name)),
                        expression_fill(arena, copies[row].copy, copy.arguments, copy.count), zeros));
}

// The copy's description is used again, if it is still as it was.
static void repeat_volume(Proposal *proposal, Spot write, Spot release, const char *array) {
  Arena *arena = proposal->arena;
  Invocation copy;
  if (!invocation_find(proposal->project, write, "cudaMemcpy3D cudaMemcpy3DAsync", &copy)) return;
  const char *given = expression_target(arena, copy.arguments[0]);
  write.token = copy.tokens.end - 1;
  if (!spot_dominates(write, release) || !variable_is_steady(given, write, release)) return;
  const char *lines =
      "struct cudaMemcpy3DParms @ = %;\n@.srcPtr.ptr = calloc(@.srcPtr.pitch * @.srcPtr.ysize, @.srcPos.z + "
      "@.extent.depth);\n"
      "@.kind = cudaMemcpyHostToDevice;\ncudaDeviceSynchronize();\ncudaMemcpy3D(&@);\nfree(@.srcPtr.ptr);";
  g_autoptr(GString) filled = g_string_new(lines);
  g_string_replace(filled, "@", variable_fresh_name(release, "wipe"), 0);
  g_string_replace(filled, "%", given, 1);
  add_wipe(proposal, release, array, arena_printf(arena, "%s", filled->str));
}

void array_propose(Proposal *proposal, Spot release, const char *array) {
  Trail written = proposal->remnant->written;
  Spot write = proposal_spot(proposal, written, written.count - 1);
  for (size_t row = 0; row < G_N_ELEMENTS(copies); row++) repeat_copy(proposal, write, release, array, row);
  repeat_volume(proposal, write, release, array);
}
