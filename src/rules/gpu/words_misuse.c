// The words of `unreleased-buffer` and `invalid-release`.
#include "rules/gpu/words.h"

void words_describe_misuse(Writer *writer, Finding *finding) {
  static const char *const releases[FAMILY_COUNT] = {[FAMILY_PINNED] = "cudaFreeHost or cuMemFreeHost",
                                                     [FAMILY_ARRAY] = "cudaFreeArray or cuArrayDestroy",
                                                     [FAMILY_MIPMAP] = "cudaFreeMipmappedArray",
                                                     [FAMILY_ORDERED] = "cudaFreeAsync or cudaFree",
                                                     [FAMILY_VMM] = "cuMemRelease",
                                                     [FAMILY_ADDRESS] = "cuMemAddressFree"};
  const Verdict *verdict = writer->verdict;
  const char *earlier = verdict->was_reset ? "a device reset" : "its release";
  if (verdict->earlier)
    writer_add_event(writer, verdict->earlier, verdict->was_reset ? "the reset releases it" : "released here");
  if (verdict->failure) writer_add_event(writer, verdict->failure, "on this path, this call fails");
  finding->rule = verdict->fault == FAULT_LEAK ? RULE_UNRELEASED_BUFFER : RULE_INVALID_RELEASE;
  if (verdict->fault == FAULT_LEAK) {
    bool is_sometimes = g_hash_table_contains(writer->machine->released_sites, verdict->site->stack);
    finding->level = LEVEL_WARNING;
    finding->message = arena_printf(writer->arena,
                                    is_sometimes ? "%s is not released on this path, and the last pointer to it is lost"
                                                 : "%s is never released, and the last pointer to it is lost",
                                    writer->name);
    finding->help = "release it on every path, for example from a destructor or under one cleanup label";
  } else if (verdict->fault == FAULT_WRONG_FAMILY) {
    finding->message = arena_printf(writer->arena, "%s comes from `%s`, but is released by `%s`", writer->name,
                                    verdict->site->stack->function->name, verdict->stack->function->name);
    finding->help =
        arena_printf(writer->arena, "release it with %s",
                     releases[verdict->site->family] ? releases[verdict->site->family] : "cudaFree or cuMemFree");
  } else if (verdict->fault == FAULT_HOST_RELEASE && verdict->obtained) {
    finding->message = arena_printf(writer->arena, "host memory from `%s` is released by `%s`",
                                    verdict->obtained->function->name, verdict->stack->function->name);
    finding->help = "release it with `free` or `delete`, as it was obtained";
  } else if (verdict->fault == FAULT_HOST_RELEASE) {
    finding->message =
        arena_printf(writer->arena, "`%s` is given the address of the variable %s, which is no GPU buffer",
                     verdict->stack->function->name, writer->name);
    finding->help = "pass the pointer that the allocation gave, not the address of a variable";
  } else if (verdict->fault == FAULT_INTERIOR_RELEASE) {
    finding->message = arena_printf(writer->arena, "%s is released through a pointer past its start", writer->name);
    finding->help = "keep the pointer that the allocation gave, and release that";
  } else if (verdict->fault == FAULT_USE) {
    finding->message = arena_printf(writer->arena, "%s is used after %s", writer->name, earlier);
    finding->help = "release it after its last use, or allocate it again";
  } else {
    finding->message =
        arena_printf(writer->arena, verdict->was_reset ? "%s is released after a device reset" : "%s is released twice",
                     writer->name);
    finding->help = verdict->was_reset ? "release it before the reset"
                                       : "release it once, or set the pointer to null after the first release";
  }
}
