// A symbol outlives every call, so a wipe is safe only where no later kernel can want what was there. In order of
// preference: after the uses, if they all follow the upload in one block, so that each time round uploads again; where
// `main` ends; and in a function that runs at exit, which a library's user may also call earlier.
#include "fix/exits.h"
#include "fix/invocation.h"
#include "fix/wipe.h"

#define UPLOADS "cudaMemcpyToSymbol cudaMemcpyToSymbolAsync"
#define RESETS "cudaDeviceReset cudaThreadExit"

static const char *zeros_name(const Proposal *proposal, Spot spot) {
  return variable_fresh_name(spot, arena_printf(proposal->arena, "%s_zeros", proposal->remnant->name));
}

// Not const, so that it takes no room in the binary.
static const char *zeros_declaration(const Proposal *proposal, Spot spot, const char *symbol) {
  return arena_printf(proposal->arena, "static unsigned char %s[sizeof(%s)] = {0};", zeros_name(proposal, spot),
                      symbol);
}

// A copy from pageable memory may return before it has landed, which matters unless the next work is on its stream.
static const char *copy_lines(const Proposal *proposal, Spot spot, const char *symbol, const char *range,
                              bool must_finish) {
  return arena_printf(proposal->arena, "%s\ncudaMemcpyToSymbol(%s, %s, %s);%s%s", wipe_wait(false), symbol,
                      zeros_name(proposal, spot), range ? range : arena_printf(proposal->arena, "sizeof(%s)", symbol),
                      must_finish ? "\n" : "", must_finish ? wipe_wait(false) : "");
}

// Whether the frame's function uses the symbol only from its statement to the end of that statement's block.
static bool uses_follow(const Proposal *proposal, const Frame *frame, Spot spot) {
  if (!spot.routine || !spot.statement->parent || spot.statement->parent->kind != STATEMENT_BLOCK ||
      !spot_comes_first(spot))
    return false;
  for (uint32_t i = 0; i < frame->uses.count; i++) {
    Spot use = project_spot(proposal->project, frame->uses.spans[i]);
    if (use.routine != spot.routine || (use.statement != spot.statement && !spot_dominates(spot, use))) return false;
  }
  return true;
}

static bool always_reaches(const Proposal *proposal, Spot spot) {
  const Statement *body = spot.routine->body;
  return spot.statement->parent == body &&
         !project_reaches(proposal->project, spot.text, (Tokens){body->first, spot.statement->first}, "return goto");
}

// What the upload wrote, as it can be written in the function at `spot`. The rest of the symbol may be another's.
static const char *uploaded_range(const Proposal *proposal, const Invocation *upload, Spot write, Spot spot) {
  Spot end = spot_at_end(spot, spot.statement->parent);
  const char *bytes = variable_carry(upload->arguments[2], write, end),
             *offset = variable_carry(upload->arguments[3], write, end);
  if (!bytes || !offset) return NULL;
  return g_str_equal(offset, "0") ? bytes : arena_printf(proposal->arena, "%s, %s", bytes, offset);
}

static void propose_after_uses(Proposal *proposal, const Invocation *upload, Spot write) {
  Trail written = proposal->remnant->written;
  for (uint32_t frame = written.count; frame-- > 0;) {
    Spot spot = proposal_spot(proposal, written, frame);
    if (!uses_follow(proposal, &written.frames[frame], spot)) return;
    bool is_main = spot.routine->declaration && text_is(spot.text, spot.routine->declaration->name, "main");
    const char *range = uploaded_range(proposal, upload, write, spot);
    Tokens rest = {spot.token, spot.statement->parent->last};
    if (is_main || project_reaches(proposal->project, spot.text, rest, RESETS " cudaSetDevice")) return;
    if (written.frames[frame].encloses_uses && range) {
      const char *symbol = upload->arguments[0];
      Patch common = {0};
      patch_before(&common, spot_of(spot, spot.statement), ORDER_DECLARE, zeros_declaration(proposal, spot, symbol));
      const char *lines = copy_lines(proposal, spot, symbol, range, g_str_has_suffix(upload->name, "Async"));
      exits_propose(proposal, &(Cleanup){spot_of(spot, spot.statement), lines, proposal->remnant->name}, spot, &common);
      VECTOR_FREE(common.changes);
      return;
    }
    if (!always_reaches(proposal, spot)) return;
  }
}

// A reset gives the memory up as it is, so the wipe comes before one.
static void propose_at_end(Proposal *proposal, const char *symbol, const Text *home) {
  Trail ended = proposal->remnant->ended;
  Spot exit = proposal_spot(proposal, ended, ended.count - 1);
  if (!exit.statement || exit.text != home) return;
  const Statement *last = spot_is_end(exit) ? statement_last_child(exit.statement) : exit.statement;
  if (last && last->kind == STATEMENT_JUMP) exit = spot_of(exit, last);
  if (!spot_is_end(exit) && !text_is(exit.text, exit.statement->first, "return exit std")) return;
  for (; last; last = last->previous)
    if (last->kind == STATEMENT_SIMPLE && text_has(exit.text, statement_tokens(last), RESETS)) break;
  if (last) exit = spot_of(exit, last);
  Patch *patch = proposal_add(proposal, exit, symbol);
  patch_before(patch, spot_of(exit, exit.routine->body), ORDER_DECLARE, zeros_declaration(proposal, exit, symbol));
  exits_write_one(patch, exit,
                  &(Cleanup){exit, copy_lines(proposal, exit, symbol, NULL, true), proposal->remnant->name});
}

// Handlers run in reverse, so one that is registered once the runtime has started runs before the runtime ends.
static void propose_at_exit(Proposal *proposal, Variable symbol, Spot write) {
  Arena *arena = proposal->arena;
  const Declaration *user = write.routine ? write.routine->declaration : NULL;
  if (!user || write.text != symbol.text || write.token < symbol.last || !write.statement->parent ||
      tree_kind_of(write.text->path) == FILE_HEADER)
    return;
  const char *name = proposal->remnant->name;
  Spot file = {write.text};
  const char *function = variable_fresh_name(file, arena_printf(arena, "wipe_%s", name));
  const char *flag = variable_fresh_name(write, arena_printf(arena, "%s_is_wiped_at_exit", name));
  const char *body = arena_printf(arena, "%s\n%s", zeros_declaration(proposal, file, name),
                                  copy_lines(proposal, file, name, NULL, true));
  const char *head =
      arena_printf(arena, "\n// Runs at exit. Call it earlier once `%s` is no longer needed.\n%svoid %s() {", name,
                   proposal->remnant->is_library ? "" : "static ", function);
  bool is_followed_closely = symbol.text->tokens[symbol.last + 1].line <= symbol.text->tokens[symbol.last].line + 1;
  Patch *patch = proposal_add(proposal, write, name);
  patch_include(patch, write.text, "stdlib.h cstdlib");
  patch_after_declaration(patch, symbol.text, symbol.specifiers.first, symbol.last,
                          wipe_nest(arena, head, body, is_followed_closely ? "}\n" : "}"));
  patch_before(patch, write, ORDER_DECLARE,
               arena_printf(arena, "static const bool %s = cudaFree(0) == cudaSuccess && atexit(%s) == 0;\n(void)%s;",
                            flag, function, flag));
}

void symbol_propose(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  Variable symbol = variable_at(proposal->project, remnant->declaration, remnant->name);
  Spot write = proposal_spot(proposal, remnant->written, remnant->written.count - 1);
  Invocation upload;
  Path path;
  bool is_uploaded = invocation_find(proposal->project, write, UPLOADS, &upload) &&
                     expression_path(proposal->arena, upload.arguments[0], &path) &&
                     g_str_equal(path.name, remnant->name);
  if (is_uploaded) propose_after_uses(proposal, &upload, write);
  if (!remnant->is_library)
    propose_at_end(proposal, is_uploaded ? upload.arguments[0] : remnant->name, is_uploaded ? write.text : symbol.text);
  // A kernel's write is the work of the host function that launches it.
  for (uint32_t frame = remnant->written.count; variable_exists(symbol) && frame-- > 0;) {
    write = proposal_spot(proposal, remnant->written, frame);
    const Declaration *function = write.routine ? write.routine->declaration : NULL;
    if (!function || outline_head_has(write.text->lexed, function, "__global__ __device__")) continue;
    propose_at_exit(proposal, symbol, write);
    break;
  }
  proposal_decline(proposal, "later calls may still need the symbol, and no source file has both it and its upload");
}
