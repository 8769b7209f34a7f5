// Shared memory is wiped at the end of its scope, by the whole block, behind a barrier. Every thread has to get there.
// A `return` that only some take is therefore turned into a way around the rest of the kernel, which is sound only if
// that rest has no barrier and no operation of a whole warp: those would now wait for threads that used to be gone.
#include "fix/block.h"
#include "fix/exits.h"
#include "fix/wipe.h"

#include <string.h>

typedef enum {
  SHARE_WORK,   // Each thread wipes its part.
  FIRST_THREAD, // One thread wipes all.
  EVERY_THREAD, // Each wipes all, since it is not known which are left.
} Division;

typedef struct {
  Proposal *proposal;
  Variable variable;
  Spot end;              // Of the block that the wipe ends.
  const Statement *tail; // The first statement of the program's own wipe there, which the new one replaces; or NULL.
  Spots uniform;         // The returns that the whole block takes, before `divergent`.
  const Statement *divergent, *last_divergent; // The first and last statement at which only some threads leave.
} Kernel;

static bool is_barrier(const Text *text, const Statement *statement) {
  return text_is(text, statement->first, "__syncthreads") && statement->last == statement->first + 3;
}

static bool only_clears(const Kernel *kernel, const Statement *statement) {
  const Text *text = kernel->end.text;
  if (statement->kind == STATEMENT_SIMPLE) {
    uint32_t end = expression_path_end(text, statement->first);
    return text_is(text, statement->first, kernel->proposal->remnant->name) && text_is(text, end, "=") &&
           text_kind(text, end + 1) == TOKEN_LITERAL && end + 2 == statement->last &&
           expression_is_pure(text->arena, text_slice(text, (Tokens){statement->first, end}));
  }
  for (const Statement *child = statement->child; child; child = child->next)
    if (!only_clears(kernel, child)) return false;
  return statement->child && !text_has(text, statement->head, "(");
}

static const Statement *find_tail(const Kernel *kernel) {
  const Statement *tail = NULL, *last = statement_last_child(kernel->end.statement);
  for (; last && only_clears(kernel, last); last = last->previous) tail = last;
  if (tail && last && is_barrier(kernel->end.text, last)) tail = last;
  bool is_plain = tail && tail->previous && text_is_unbroken(kernel->end.text, tail->previous->last, kernel->end.token);
  return is_plain && !kernel->end.statement->parent ? tail : NULL;
}

static void find_returns(Kernel *kernel) {
  Project *project = kernel->proposal->project;
  const Statement *body = kernel->end.routine->body;
  for (const Statement *inner = body->child; inner && inner->first < kernel->end.token;
       inner = statement_following(inner, body)) {
    Spot spot = spot_of(kernel->end, inner);
    bool is_plain = text_is(spot.text, inner->first, "return");
    if (!is_plain && (text_has(spot.text, spot_tokens(spot), "return") ||
                      !project_reaches(project, spot.text, spot_tokens(spot), "return")))
      continue;
    if (is_plain && !kernel->divergent && block_is_uniform(project, spot)) {
      VECTOR_PUSH(kernel->uniform, spot);
    } else if (!is_plain || inner->parent != body) {
      if (!kernel->divergent) kernel->divergent = inner;
      kernel->last_divergent = inner;
    }
  }
}

// Whether the kernel may wait for other threads between a token and its own wipe.
static bool waits_after(const Kernel *kernel, uint32_t token) {
  Trail ended = kernel->proposal->remnant->ended;
  const Frame *frame = &ended.frames[ended.count - 1];
  Tokens rest = {token, kernel->tail ? kernel->tail->first : kernel->end.token};
  for (uint32_t i = 0; i < frame->uses.count; i++) {
    Spot place = project_spot(kernel->proposal->project, frame->uses.spans[i]);
    if (place.text != kernel->end.text || (place.token >= rest.first && place.token < rest.end)) return true;
  }
  // Other instances of a template, and other architectures, have code that was not compiled.
  return project_reaches(kernel->proposal->project, kernel->end.text, rest, "__syncthreads __syncwarp sync");
}

// `if (c) return; rest` becomes `if (!(c)) { rest }`; anything else goes into a lambda, which a `return` then leaves.
static void go_around(const Kernel *kernel, Patch *patch, const Statement *first) {
  const Text *text = kernel->end.text;
  const Statement *last = kernel->tail ? kernel->tail->previous : statement_last_child(kernel->end.statement);
  const Statement *branch = first->kind == STATEMENT_IF && !first->child->next ? first->child : NULL;
  bool is_test =
      branch && kernel->divergent == kernel->last_divergent && first != last && last->kind != STATEMENT_JUMP &&
      branch->last - branch->first == (branch->kind == STATEMENT_BLOCK ? 3 : 1) && !text_has(text, first->head, ";");
  if (is_test) {
    patch_replace(patch, text, (Tokens){first->head.first, first->last + 1},
                  arena_printf(text->arena, "!(%s)) {", text_slice(text, first->head)));
    first = first->next;
  } else {
    patch_before(patch, spot_of(kernel->end, first), ORDER_WIPE,
                 "[&] { // A `return` in here still reaches the wipe below.");
  }
  if (!text_has_same_conditions(text, first->first, kernel->end.token) ||
      !text_has_same_conditions(text, first->first, last->last))
    patch->obstacle = "a preprocessor directive divides the code that some threads skip";
  patch_indent(patch, text, (Tokens){first->first, last->last + 1});
  patch_after(patch, spot_of(kernel->end, last), ORDER_CLOSE, is_test ? "}" : "}();");
}

// The wipe stands under the preprocessor's conditions that the declaration stands under.
static const char *under_conditions(const Kernel *kernel, Spot spot, const char *lines) {
  const Text *text = spot.text;
  if (!kernel->variable.statement) return lines;
  Tokens before = text_directives(text, spot.routine->body->first, kernel->variable.name);
  int skipped = 0;
  for (uint32_t i = before.end; i-- > before.first;) {
    const Directive *directive = &text->lexed->directives.items[i];
    bool opens = lexer_directive_is(text->lexed, directive, "if ifdef ifndef");
    if (!skipped && (opens || lexer_directive_is(text->lexed, directive, "else elif")))
      lines = arena_printf(text->arena, "%.*s\n%s%s", (int)strcspn(text->lexed->text + directive->offset, "\r\n"),
                           text->lexed->text + directive->offset, lines, opens ? "\n#endif" : "");
    skipped = MAX(0, skipped + lexer_directive_is(text->lexed, directive, "endif") - opens);
  }
  return lines;
}

static void write_wipe(const Kernel *kernel, Patch *patch, Spot exit, Division division, const char *bytes) {
  Arena *arena = kernel->proposal->arena;
  const char *rank = variable_fresh_name(exit, "rank"), *threads = variable_fresh_name(exit, "threads");
  const char *opening = "__syncthreads();";
  if (division == SHARE_WORK)
    opening =
        arena_printf(arena,
                     "%s\nconst unsigned %s = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);\n"
                     "const unsigned %s = blockDim.x * blockDim.y * blockDim.z;",
                     opening, rank, threads);
  const char *size = bytes && !*bytes
                         ? variable_fresh_name(exit, arena_printf(arena, "%s_bytes", kernel->proposal->remnant->name))
                         : bytes;
  const char *loop = local_wipe_loop(kernel->variable, exit, size, division == SHARE_WORK ? rank : "0",
                                     division == SHARE_WORK ? threads : NULL);
  if (division == FIRST_THREAD)
    loop = wipe_nest(arena, "if (threadIdx.x == 0 && threadIdx.y == 0 && threadIdx.z == 0) {", loop, "}");
  if (size != bytes)
    loop = arena_printf(arena, "unsigned %s;\nasm(\"mov.u32 %%0, %%%%dynamic_smem_size;\" : \"=r\"(%s));\n%s", size,
                        size, loop);
  const char *whole = arena_printf(arena, "%s\n%s", opening, loop),
             *conditional = under_conditions(kernel, exit, whole);
  bool has_result = !spot_is_end(exit) && exit.statement->last > exit.statement->first + 1;
  if (conditional != whole || has_result) {
    exits_write_one(patch, exit, &(Cleanup){exit, conditional, kernel->proposal->remnant->name});
    return;
  }
  patch_before(patch, exit, ORDER_WAIT, opening);
  patch_before(patch, exit, ORDER_WIPE, loop);
}

// `bytes` is NULL for a static array, and empty if the size of a dynamic one has to be asked of the hardware.
static void propose_wipe(const Kernel *kernel, const Statement *skipped, Division division, const char *bytes) {
  const Text *text = kernel->end.text;
  Patch *patch = proposal_add(kernel->proposal, kernel->end, kernel->proposal->remnant->name);
  if (skipped) {
    // Where shared memory is declared means nothing, so a declaration among the skipped statements moves above them.
    const Statement *declaration = kernel->variable.statement;
    if (declaration && declaration->first > skipped->first)
      patch_move(patch, spot_of(kernel->end, declaration), spot_of(kernel->end, skipped));
    go_around(kernel, patch, skipped);
  }
  for (const Statement *old = kernel->tail; old; old = old->next) patch_remove(patch, spot_of(kernel->end, old));
  const Statement *last = statement_last_child(kernel->end.statement);
  bool is_left = false;
  VECTOR_EACH (exit, kernel->uniform) {
    Tokens before = {kernel->variable.statement ? kernel->variable.last : kernel->end.statement->first, exit->token};
    if (!statement_holds(kernel->end.statement, exit->token) ||
        (kernel->variable.statement && !text_has(text, before, kernel->proposal->remnant->name)))
      continue;
    write_wipe(kernel, patch, *exit, division, bytes);
    is_left |= exit->statement == last;
  }
  if (is_left) return;
  bool is_passed = last && last->kind == STATEMENT_JUMP && !skipped;
  write_wipe(kernel, patch, is_passed ? spot_of(kernel->end, last) : kernel->end, division, bytes);
}

static void propose_all(const Kernel *kernel, bool is_kernel) {
  const Statement *body = kernel->end.routine->body;
  const Statement *skipped = kernel->divergent ? statement_under(kernel->divergent, body) : NULL;
  bool is_whole = !skipped || (is_kernel && kernel->end.statement == body && !waits_after(kernel, skipped->first));
  // A program that has a barrier after its last `return` relies already on threads that have left not being waited for.
  if (!is_whole &&
      !text_has(kernel->end.text, (Tokens){kernel->last_divergent->last, kernel->end.token}, "__syncthreads"))
    return;
  const char *sizes[] = {NULL, ""};
  bool is_dynamic = variable_type_has(kernel->variable, "extern");
  if (is_dynamic && is_kernel) sizes[0] = block_dynamic_size(kernel->proposal->project, kernel->end);
  for (int i = is_dynamic && !sizes[0]; i <= is_dynamic; i++) {
    if (is_whole) propose_wipe(kernel, skipped, SHARE_WORK, sizes[i]);
    propose_wipe(kernel, is_whole ? skipped : NULL, is_whole ? FIRST_THREAD : EVERY_THREAD, sizes[i]);
  }
}

// A device function's array lasts from one call to the next, and only a barrier shows that all threads make the call.
static bool is_collective(Project *project, Spot spot) {
  const Declaration *declaration = spot.routine->declaration;
  bool has_barrier = false;
  for (const Statement *child = spot.routine->body->child; child; child = child->next)
    has_barrier |= is_barrier(spot.text, child);
  return has_barrier && declaration &&
         !text_has(spot.text, (Tokens){declaration->first, declaration->name}, "* & auto") &&
         block_calls_once(project, spot);
}

// Threads that skip a barrier get away with it by leaving the kernel. At a new barrier they would be counted for that
// one.
static bool has_divergent_barrier(const Proposal *proposal) {
  Places barriers = proposal->remnant->ended.frames[proposal->remnant->ended.count - 1].barriers;
  for (uint32_t i = 0; i < barriers.count; i++) {
    Spot spot = project_spot(proposal->project, barriers.spans[i]);
    if (spot.routine && block_is_divergent(proposal->project, spot)) return true;
  }
  return false;
}

void shared_propose(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  Kernel kernel = {proposal, variable_at(proposal->project, remnant->declaration, remnant->name)};
  Spot launched = proposal_spot(proposal, remnant->ended, remnant->ended.count - 1);
  Spot home = kernel.variable.statement ? spot_at(kernel.variable.text, kernel.variable.name) : launched;
  bool is_kernel = home.routine == launched.routine;
  if (!variable_exists(kernel.variable) || !home.routine || !home.routine->declaration) {
    proposal_decline(proposal, "the array is not declared by a plain statement; a macro may declare it");
  } else if (!is_kernel && !is_collective(proposal->project, home)) {
    proposal_decline(proposal,
                     "the array belongs to a device function, which may be called again or by only some threads");
  } else if (kernel.variable.statement && !block_is_uniform(proposal->project, home)) {
    proposal_decline(proposal, "the array is declared in a loop, or in a branch that only some threads may take");
  } else if (has_divergent_barrier(proposal)) {
    proposal_decline(proposal,
                     "the kernel has a barrier that only some threads may reach, which a new one would upset");
  } else {
    kernel.end = spot_at_end(home, kernel.variable.statement ? kernel.variable.statement->parent : home.routine->body);
    kernel.tail = find_tail(&kernel);
    find_returns(&kernel);
    propose_all(&kernel, is_kernel);
    proposal_decline(
        proposal,
        "some threads return before others reach a barrier or a warp's operation, so no barrier can gather them all");
    VECTOR_FREE(kernel.uniform);
  }
}
