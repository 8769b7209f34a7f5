// A thread's variable is overwritten through a volatile pointer wherever its scope is left. Compilers remove plain
// stores that nothing reads, and keep these. The loop must stay a loop: local memory is not
// volatile to ptxas, which may drop stores whose addresses it knows.
#include "fix/exits.h"

#include <string.h>

#define WORD_TYPES "int unsigned long short uint uint16_t uint32_t uint64_t int16_t int32_t int64_t float double"

// The type of an array of plain numbers, which can be wiped a word at a time; or NULL.
static const char *word_type(Variable variable) {
  Tokens type = {variable.specifiers.end, variable.specifiers.end};
  while (type.first > variable.specifiers.first && text_is(variable.text, type.first - 1, WORD_TYPES)) type.first--;
  if (type.first == type.end || !variable_is_array(variable) || variable_is_indirect(variable)) return NULL;
  return text_slice(variable.text, (Tokens){expression_path_start(variable.text, type.first), type.end});
}

// Shadowing is harmless, but many builds warn of it.
static const char *index_name(Variable variable, Spot spot) {
  static const char *const names[] = {"i", "j", "k"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (!variable_exists(variable_find(spot, names[i])) && !text_is(variable.text, variable.name, names[i]))
      return names[i];
  return variable_fresh_name(spot, "index");
}

const char *local_wipe_loop(Variable variable, Spot spot, const char *bytes, const char *first, const char *step) {
  Arena *arena = spot.text->arena;
  const char *name = text_word(variable.text, variable.name), *type = bytes ? NULL : word_type(variable);
  const char *count =
      type ? arena_printf(arena, "sizeof(%s) / sizeof(%s)", name, type) : arena_printf(arena, "sizeof(%s)", name);
  const char *index = index_name(variable, spot);
  const char *advance = step ? arena_printf(arena, "%s += %s", index, step) : arena_printf(arena, "%s++", index);
  return arena_printf(arena, "%sfor (unsigned %s = %s; %s < %s; %s)\n\t((volatile %s *)%s%s)[%s] = 0;",
                      variable_type_has(variable, "__shared__") ? "" : "#pragma unroll 1\n", index, first, index,
                      bytes ? bytes : count, advance, type ? type : "unsigned char",
                      variable_is_array(variable) ? "" : "&", name, index);
}

// A destructor would run after the wipe, and read zeros.
static bool has_destructor(Project *project, Variable variable) {
  const GPtrArray *texts = project_texts(project);
  const char *type = text_slice(variable.text, variable.specifiers);
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    VECTOR_EACH (declaration, text->outline)
      if (text_is(text, declaration->name - 1, "~") &&
          expression_mentions(text->arena, type, text_word(text, declaration->name)))
        return true;
  }
  return false;
}

// Writing to a const object is undefined, so the variable stops being one.
static void remove_const(Patch *patch, Variable variable) {
  uint32_t word = text_find(variable.text, variable.specifiers, "const");
  if (word == TOKEN_NONE || variable_is_indirect(variable)) return;
  patch_change(patch, (Change){variable.text, text_start(variable.text, word), text_start(variable.text, word + 1),
                               ORDER_WIPE, ""});
}

// An array of a loop's body holds nothing at the start of a round, so it may as well outlive the loop and be wiped
// once.
static void propose_outside_loop(Proposal *proposal, Variable variable, Spot spot) {
  const Statement *declaration = variable.statement, *body = spot.routine->body;
  const char *name = proposal->remnant->name;
  bool is_alone = variable.declarator.first == variable.specifiers.end && variable.declarator.end == variable.last;
  if (!statement_outermost_loop(declaration) || !is_alone || variable_initial_value(variable) ||
      !(word_type(variable) || variable_type_has(variable, "char uint8_t")) ||
      text_has(spot.text, (Tokens){body->first, variable.name}, name) ||
      text_has(spot.text, (Tokens){declaration->parent->last, body->last}, name))
    return;
  Spot start = spot_of(spot, statement_under(declaration, body));
  Patch common = {0};
  patch_move(&common, spot, start);
  exits_propose(proposal,
                &(Cleanup){start, local_wipe_loop(variable, spot_at_end(spot, body), NULL, "0", NULL), name, true},
                spot, &common);
  VECTOR_FREE(common.changes);
}

void local_propose(Proposal *proposal) {
  Variable variable = variable_at(proposal->project, proposal->remnant->declaration, proposal->remnant->name);
  Spot spot = variable_exists(variable) ? spot_at(variable.text, variable.name) : (Spot){0};
  bool is_in_block = variable.statement && variable.statement->kind == STATEMENT_SIMPLE &&
                     variable.statement->parent->kind == STATEMENT_BLOCK;
  if (!spot.routine || !(is_in_block || variable.is_parameter)) {
    proposal_decline(proposal, "the variable is not declared by a plain statement; a macro may declare it");
    return;
  }
  if (variable_type_has(variable, "__grid_constant__ &") || has_destructor(proposal->project, variable)) {
    proposal_decline(proposal, "the variable cannot be written, or its destructor would read the wiped bytes");
    return;
  }
  if (is_in_block) propose_outside_loop(proposal, variable, spot);
  const Statement *body = spot.routine->body;
  Spot start = is_in_block ? exits_start_after(spot) : exits_start_of(spot);
  Spot end = spot_at_end(spot, is_in_block ? variable.statement->parent : body);
  Patch common = {0};
  remove_const(&common, variable);
  exits_propose(proposal,
                &(Cleanup){start, local_wipe_loop(variable, end, NULL, "0", NULL), proposal->remnant->name, true}, spot,
                &common);
  VECTOR_FREE(common.changes);
}
