// A value is alike for all threads if it is made of parameters, block indices and constants. Whatever is read from
// memory or returned by a call is taken to differ.
#include "fix/block.h"

#include "base/limits.h"
#include "fix/invocation.h"
#include "fix/variable.h"

static bool is_alike(Project *project, Spot spot, Tokens range, int depth) {
  const Text *text = spot.text;
  if (depth > LIMIT_FIX_EXPANSIONS || project_reaches(project, text, range, "threadIdx [ asm")) return false;
  for (uint32_t at = range.first; at < range.end; at++) {
    if (text_has_operator(text, at, "->") || (text_is(text, at, "*") && !text_ends_operand(text, at - 1))) return false;
    if (text_kind(text, at) != TOKEN_WORD || text_is_selected(text, at)) continue;
    const char *name = text_word(text, at);
    const Macro *macro = project_macro(project, text, name);
    if ((text_is(text, at + 1, "(") && !text_is(text, at, "sizeof min max")) ||
        (macro && text_has(macro->body, text_all(macro->body), "(") &&
         !expression_is_pure(text->arena, text_slice(macro->body, text_all(macro->body)))))
      return false;
    Variable variable = variable_find(spot, name);
    if (!variable_exists(variable)) {
      Variable global = variable_find_shared(project, spot, "", name);
      if (variable_exists(global) && !variable_is_constant(global) && !variable_type_has(global, "__constant__"))
        return false;
      continue;
    }
    Tokens value = {variable.name + 1, variable.declarator.end};
    if (variable_type_has(variable, "__shared__ &") ||
        variable_is_changed_in(text, (Tokens){value.end, spot.routine->body->last}, name))
      return false;
    if (variable.is_parameter
            ? !outline_head_has(text->lexed, spot.routine->declaration, "__global__")
            : value.first == value.end || !is_alike(project, spot_at(text, variable.name), value, depth + 1))
      return false;
  }
  return true;
}

bool block_is_uniform(Project *project, Spot spot) {
  if (!spot.routine->declaration) return false;
  bool has_jumps = text_has(spot.text, statement_tokens(spot.routine->body), "goto");
  for (const Statement *outer = spot.statement->parent; outer && outer->parent; outer = outer->parent) {
    if (has_jumps || (outer->kind != STATEMENT_BLOCK && outer->kind != STATEMENT_IF)) return false;
    if (!is_alike(project, spot_of(spot, outer), outer->head, 0)) return false;
  }
  return true;
}

static bool names_thread(Project *project, Spot spot, Tokens range, int depth) {
  if (project_reaches(project, spot.text, range, "threadIdx thread_rank")) return true;
  for (uint32_t at = range.first; depth < LIMIT_FIX_EXPANSIONS && at < range.end; at++) {
    bool is_name = text_kind(spot.text, at) == TOKEN_WORD && !text_is_selected(spot.text, at);
    Variable local = variable_find(spot, is_name ? text_word(spot.text, at) : NULL);
    if (local.statement && local.name < range.first &&
        names_thread(project, spot_at(spot.text, local.name), (Tokens){local.name + 1, local.declarator.end},
                     depth + 1))
      return true;
  }
  return false;
}

// Whether a thread's index decides a statement around `inner`, up to `outermost` and without it.
static bool is_under_thread(Project *project, Spot spot, const Statement *inner, const Statement *outermost) {
  for (const Statement *outer = inner->parent; outer != outermost; outer = outer->parent)
    if (names_thread(project, spot_of(spot, outer), outer->head, 0)) return true;
  return false;
}

bool block_is_divergent(Project *project, Spot spot) {
  for (const Statement *loop = spot.statement->parent; loop; loop = loop->parent) {
    for (const Statement *inner = loop; loop->kind == STATEMENT_LOOP && inner;
         inner = statement_following(inner, loop)) {
      const Statement *target = inner->parent;
      while (target && target->kind != STATEMENT_LOOP && target->kind != STATEMENT_SWITCH) target = target->parent;
      if (target == loop && text_is(spot.text, inner->first, "break continue") &&
          is_under_thread(project, spot, inner, loop))
        return true;
    }
  }
  return is_under_thread(project, spot, spot.statement, NULL);
}

// Where functions name the function at a spot.
static Spots find_uses(Project *project, Spot function) {
  Spots uses = {0};
  const char *name = text_word(function.text, function.routine->declaration->name);
  const GPtrArray *texts = project_texts(project);
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    for (Tokens range = text_all(text); (range.first = text_find(text, range, name)) != TOKEN_NONE; range.first++) {
      Spot spot = spot_at(text, range.first);
      if (spot.routine && spot.token > spot.routine->body->first) VECTOR_PUSH(uses, spot);
    }
  }
  return uses;
}

bool block_calls_once(Project *project, Spot function) {
  Spots uses = find_uses(project, function);
  const Spot *call = uses.count == 1 ? uses.items : NULL;
  bool is_once = call && call->routine->declaration && !statement_outermost_loop(call->statement) &&
                 outline_head_has(call->text->lexed, call->routine->declaration, "__global__");
  VECTOR_FREE(uses);
  return is_once;
}

// The names of a launcher become those of the parameters that they are passed as.
static const char *size_at_launch(Spot launch, Spot kernel) {
  const Text *text = launch.text;
  Arena *arena = text->arena;
  uint32_t open = launch.token + 1, close = open;
  while (close < launch.statement->last && !text_has_operator(text, close, ">>>(") &&
         !text_has_operator(text, close, ">>> "))
    close = text_skip(text, close) + 1;
  List configuration = text_list(text, (Tokens){open + 1, close}), arguments = text_arguments(text, close + 3);
  if (text_kind(text, open) != TOKEN_LAUNCH || configuration.count < 3) return NULL;
  Bindings names = {0}, blanks = {0};
  for (uint32_t i = 0; i < MIN(arguments.count, kernel.routine->parameters.count); i++) {
    Variable parameter = variable_parameter(kernel, i);
    if (variable_exists(parameter) && variable_is_integer(parameter) &&
        arguments.items[i].end == arguments.items[i].first + 1 &&
        text_kind(text, arguments.items[i].first) == TOKEN_WORD &&
        !variable_is_changed_in(kernel.text, statement_tokens(kernel.routine->body),
                                text_word(kernel.text, parameter.name)))
      bindings_add(&names, text_slice(text, arguments.items[i]), text_word(kernel.text, parameter.name));
  }
  Variable threads = variable_find(launch, text_slice(text, configuration.items[1]));
  if (variable_exists(threads) && variable_is_integer(threads))
    bindings_add(&names, text_word(text, threads.name), "blockDim.x");
  for (uint32_t i = 0; i < names.count; i++) bindings_add(&blanks, names.names[i], "1");
  const char *given = text_slice(text, configuration.items[2]);
  Variable variable = variable_find(launch, given);
  const char *value = variable.statement ? variable_initial_value(variable) : NULL;
  bool is_named = value && !variable_is_changed_in(text, (Tokens){variable.last, launch.routine->body->last}, given) &&
                  variable_is_steady(value, spot_at(text, variable.last), launch);
  const char *forms[] = {given, is_named ? value : given, variable_expand(given, launch)};
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
    const char *rest = expression_substitute(arena, forms[i], &blanks);
    if (!variable_any_is_local(rest, launch) &&
        !variable_any_is_local(rest, spot_at_end(kernel, kernel.routine->body)) && expression_is_pure(arena, rest) &&
        !expression_mentions(arena, rest, "? < > & | ^ = !"))
      return expression_substitute(arena, forms[i], &names);
  }
  return NULL;
}

const char *block_dynamic_size(Project *project, Spot kernel) {
  Spots uses = find_uses(project, kernel);
  const char *size = NULL;
  bool is_known = !kernel.routine->declaration->is_template;
  VECTOR_EACH (use, uses) {
    if (text_is(use->text, use->token - 2, "cudaFuncSetAttribute cudaFuncSetCacheConfig")) continue;
    const char *given = size_at_launch(*use, kernel);
    is_known &= given && (!size || expression_equals(kernel.text->arena, size, given));
    size = given;
  }
  VECTOR_FREE(uses);
  return is_known ? size : NULL;
}
