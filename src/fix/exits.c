// Written at each exit, a wipe is plain to see. A guard also covers the exits that the text does not show, in macros
// and by exceptions; it is a lambda and a local struct, so it needs no header.
#include "fix/exits.h"

#include "base/limits.h"
#include "fix/wipe.h"

#include <string.h>

#define NOT_OF_RESULT                                                                                                  \
  "static inline extern constexpr virtual friend explicit __device__ __host__ __global__ __forceinline__ __inline__ "  \
  "__noinline__"

Spot exits_start_after(Spot spot) {
  return spot.statement->next ? spot_of(spot, spot.statement->next) : spot_at_end(spot, spot.statement->parent);
}

Spot exits_start_of(Spot spot) {
  const Statement *body = spot.routine->body;
  return body->child ? spot_of(spot, body->child) : spot_at_end(spot, body);
}

static const Statement *block_of(const Cleanup *cleanup) {
  return spot_is_end(cleanup->start) ? cleanup->start.statement : cleanup->start.statement->parent;
}

// The type of a function's result, or NULL if a variable cannot simply be given it.
static const char *result_type(Spot spot) {
  const Text *text = spot.text;
  const Declaration *declaration = spot.routine->declaration;
  if (!declaration) return NULL;
  Tokens type = {declaration->first, expression_path_start(text, declaration->name)};
  while (text_is(text, type.first, "template") && text_close_angle(text, type.first + 1) != TOKEN_NONE)
    type.first = text_close_angle(text, type.first + 1) + 1;
  while (type.first < type.end &&
         (text_is(text, type.first, NOT_OF_RESULT) || text_kind(text, type.first) == TOKEN_LITERAL))
    type.first++;
  while (type.first < type.end && text_is(text, type.end - 1, NOT_OF_RESULT)) type.end--;
  return type.first < type.end && !text_has(text, type, "auto decltype & ( [") ? text_slice(text, type) : NULL;
}

// Whether a result is the same after the cleanup as before: it reads nothing but plain variables.
static bool is_unaffected(Spot exit, const Cleanup *cleanup) {
  const Text *text = exit.text;
  for (uint32_t at = exit.statement->first + 1; at < exit.statement->last; at++) {
    if (text_is(text, at, "[ . {") || text_has_operator(text, at, "->") ||
        (text_is(text, at, "*") && !text_ends_operand(text, at - 1)))
      return false;
    if (text_kind(text, at) != TOKEN_WORD) continue;
    Variable variable = variable_find(exit, text_word(text, at));
    if (text_is(text, at + 1, "(") || text_is(text, at, cleanup->subject) ||
        (variable_exists(variable) && variable_type_has(variable, "& * auto")))
      return false;
  }
  return true;
}

static void return_afterwards(Patch *patch, Spot exit, const Cleanup *cleanup) {
  const Text *text = exit.text;
  const Statement *statement = exit.statement;
  const char *type = result_type(exit), *name = variable_fresh_name(exit, "result");
  if (!type) {
    patch->obstacle = "a result would have to be kept while the wipe runs, and its type is not known";
    return;
  }
  bool is_void = g_str_equal(type, "void");
  if (statement->next && statement->parent->kind == STATEMENT_BLOCK && !is_void) patch_enclose(patch, exit);
  const char *kept =
      is_void ? "" : arena_printf(text->arena, "%s%s%s = ", type, g_str_has_suffix(type, "*") ? "" : " ", name);
  patch_change(patch, (Change){text, text_start(text, statement->first), text_start(text, statement->first + 1),
                               ORDER_WIPE, kept});
  patch_after(patch, exit, ORDER_AFTER, cleanup->lines);
  patch_after(patch, exit, ORDER_LEAVE, is_void ? "return;" : arena_printf(text->arena, "return %s;", name));
}

void exits_write_one(Patch *patch, Spot exit, const Cleanup *cleanup) {
  if (!spot_is_end(exit) && text_is(exit.text, exit.statement->first, "return") && !is_unaffected(exit, cleanup))
    return_afterwards(patch, exit, cleanup);
  else
    patch_before(patch, exit, ORDER_WIPE, cleanup->lines);
}

static bool has_label(const Cleanup *cleanup, const char *name) {
  const Statement *block = block_of(cleanup);
  for (const Statement *inner = cleanup->start.statement; inner; inner = statement_following(inner, block))
    if (inner->kind == STATEMENT_LABEL && text_is(cleanup->start.text, inner->first, name)) return true;
  return false;
}

static bool leaves_block(const Cleanup *cleanup, const Statement *jump) {
  const Text *text = cleanup->start.text;
  if (text_is(text, jump->first, "goto")) return !has_label(cleanup, text_word(text, jump->first + 1));
  for (const Statement *outer = jump; outer != block_of(cleanup) && text_is(text, jump->first, "break continue");
       outer = outer->parent)
    if (outer->kind == STATEMENT_LOOP || (outer->kind == STATEMENT_SWITCH && text_is(text, jump->first, "break")))
      return false;
  return true;
}

// Returns how many exits there are.
static uint32_t write_all(Project *project, Patch *patch, const Cleanup *cleanup) {
  Spot start = cleanup->start;
  const Statement *block = block_of(cleanup), *last = statement_last_child(block);
  uint32_t count = 0;
  for (const Statement *inner = spot_is_end(start) ? NULL : start.statement; inner;
       inner = statement_following(inner, block)) {
    Spot spot = spot_of(start, inner);
    Tokens own = spot_tokens(spot);
    own.first += inner->kind == STATEMENT_JUMP;
    if (text_is(start.text, inner->first, "throw") || project_reaches(project, start.text, own, "return goto throw"))
      patch->obstacle = "a macro or an exception leaves the scope, where no wipe can be written";
    if (inner->kind != STATEMENT_JUMP || !leaves_block(cleanup, inner)) continue;
    exits_write_one(patch, spot, cleanup);
    count++;
  }
  if (last && last->kind == STATEMENT_JUMP && !spot_is_end(start)) return count;
  exits_write_one(patch, spot_at_end(start, block), cleanup);
  return count + 1;
}

// A jump from before a guard to after it would not compile.
static bool is_jumped_over(const Cleanup *cleanup) {
  Spot start = cleanup->start;
  for (uint32_t at = start.routine->body->first; at < start.routine->body->last; at++) {
    bool is_inside = at >= start.token && at < block_of(cleanup)->last;
    if (!is_inside && text_is(start.text, at, "goto") && has_label(cleanup, text_word(start.text, at + 1))) return true;
  }
  for (const Statement *next = spot_is_end(start) ? NULL : start.statement; next; next = next->next)
    if (text_is(start.text, next->first, "case default")) return true;
  return false;
}

// A guard's destructor has to run wherever its function does.
static const char *space_of(const Cleanup *cleanup) {
  const Declaration *function = cleanup->start.routine->declaration;
  if (!cleanup->is_on_device) return "";
  const Lexed *lexed = cleanup->start.text->lexed;
  bool is_device_only = function && outline_head_has(lexed, function, "__global__ __device__") &&
                        !outline_head_has(lexed, function, "__host__");
  return is_device_only ? "__device__ " : "__host__ __device__ ";
}

const char *exits_guard(Patch *patch, const Cleanup *cleanup, bool can_stop) {
  Spot start = cleanup->start;
  Arena *arena = start.text->arena;
  if (tree_kind_of(start.text->path) == FILE_C)
    patch->obstacle = "C has no destructor that could wipe on every way out";
  if (is_jumped_over(cleanup)) patch->obstacle = "a jump would pass the declaration of a guard";
  const char *wipe = variable_fresh_name(start, arena_printf(arena, "wipe_%s", cleanup->subject));
  const char *guard = variable_fresh_name(start, arena_printf(arena, "%s_guard", cleanup->subject));
  const char *type = variable_fresh_name(start, arena_printf(arena, "Guard_%s", cleanup->subject));
  const char *members =
      arena_printf(arena, "decltype(%s) &run;\n%s%s~%s() { %srun(); }", wipe, can_stop ? "bool is_armed;\n" : "",
                   space_of(cleanup), type, can_stop ? "if (is_armed) " : "");
  const char *lambda = wipe_nest(arena, arena_printf(arena, "auto %s = [&] {", wipe), cleanup->lines, "};");
  const char *object = wipe_nest(arena, arena_printf(arena, "struct %s {", type), members,
                                 arena_printf(arena, "} %s{%s%s};", guard, wipe, can_stop ? ", true" : ""));
  patch_before(patch, start, ORDER_DECLARE, arena_printf(arena, "%s\n%s", lambda, object));
  return guard;
}

static Patch *add_patch(Proposal *proposal, const Cleanup *cleanup, Spot site, const Patch *common) {
  Patch *patch = proposal_add(proposal, site, cleanup->subject);
  if (common)
    VECTOR_EACH (change, common->changes) patch_change(patch, *change);
  return patch;
}

void exits_propose(Proposal *proposal, const Cleanup *cleanup, Spot site, const Patch *common) {
  Patch *written = add_patch(proposal, cleanup, site, common), *guard = add_patch(proposal, cleanup, site, common);
  exits_guard(guard, cleanup, false);
  if (write_all(proposal->project, written, cleanup) <= LIMIT_FIX_WRITTEN_EXITS) return;
  proposal->patches.items[proposal->patches.count - 2] = guard;
  proposal->patches.items[proposal->patches.count - 1] = written;
}
