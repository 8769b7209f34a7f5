// A count that was cut to 32 bits is made wide, and with it all that it flows into: locals, the parameters of the
// project's functions and kernels, and the indices that it bounds. The check takes arithmetic not to overflow, so it
// would not see an index that stays narrow. Where the text cannot be followed there is therefore no patch.
#include "fix/proposal.h"

#include <string.h>

#define NARROW_TYPES "int unsigned int32_t uint32_t uint"
#define UNSIGNED_TYPES "unsigned uint32_t uint"
#define DIVISIONS "/ % min"
#define WIDE_HEADERS "stdint.h cstdint torch/extension.h torch/all.h torch/types.h ATen/ATen.h"

typedef struct {
  Project *project;
  Patch *patch;
  GHashTable *seen; // The tokens that name the variables which are wide by now, and the routines that were looked at.
} Widening;

// Where the value of an expression goes.
typedef struct {
  enum { GOES_NOWHERE, GOES_TO_VARIABLE, GOES_TO_CALL, GOES_TO_RESULT } kind;
  uint32_t name;     // Of the variable or the callee.
  uint32_t argument; // Its index.
  Tokens value;
} Destination;

static void give_up(const Widening *widening) {
  widening->patch->obstacle = "the count cannot be followed in the text";
}

// Replaces the narrow integer type that ends before a token. False if there is none.
static bool widen_type(const Widening *widening, const Text *text, uint32_t end) {
  end -= text_is(text, end - 1, "const");
  uint32_t first = end;
  while (text_is(text, first - 1, NARROW_TYPES)) first--;
  if (first == end || text_is(text, first - 1, "long short")) return false;
  patch_replace(widening->patch, text, (Tokens){first, end},
                text_has(text, (Tokens){first, end}, UNSIGNED_TYPES) ? "uint64_t" : "int64_t");
  patch_include(widening->patch, text, WIDE_HEADERS);
  return true;
}

// `(int)`, `static_cast<int>(` and `int(`.
static void widen_casts(const Widening *widening, const Text *text, Tokens range) {
  for (uint32_t at = range.first; at < range.end; at++)
    if (text_is(text, at, ") (") || (text_is(text, at, ">") && text_is(text, at - 3, "static_cast")))
      if (!expression_is_in_sizeof(text, range, at - 1)) widen_type(widening, text, at);
}

// The name before a call's parenthesis, past a launch's configuration and template arguments; or TOKEN_NONE.
static uint32_t callee_of(const Text *text, uint32_t first, uint32_t open) {
  uint32_t at = open;
  if (text_has_operator(text, open - 3, ">>>"))
    while (at > first && !text_has_operator(text, at, "<<<")) at--;
  for (uint32_t angle = first; text_is(text, at - 1, ">") && angle < at; angle++)
    if (text_close_angle(text, angle) == at - 1) at = angle;
  bool is_call = text_kind(text, at - 1) == TOKEN_WORD &&
                 !text_is(text, at - 1, "if for while switch return static_cast " NARROW_TYPES);
  return is_call ? at - 1 : TOKEN_NONE;
}

static bool is_assignment(const Text *text, uint32_t at) {
  return text_is(text, at, "=") && !text_is(text, at + 1, "=") && !text_is(text, at - 1, "= ! < >");
}

static Destination call_destination(Spot spot, uint32_t name, uint32_t open) {
  List arguments = text_arguments(spot.text, open);
  uint32_t index = 0;
  while (index + 1 < arguments.count && arguments.items[index].end <= spot.token) index++;
  return (Destination){GOES_TO_CALL, name, index, arguments.items[index]};
}

static Destination destination_of(Spot spot) {
  const Text *text = spot.text;
  Tokens range = spot_tokens(spot);
  Tokens rest = {spot.token, MIN(range.end, text_find(text, (Tokens){spot.token, range.end}, ";"))};
  for (uint32_t at = spot.token; at > range.first;) {
    at--;
    if (text_is(text, at, "[ ;") || text_has_operator(text, at, "<<<")) break;
    uint32_t callee = text_is(text, at, "( {") ? callee_of(text, range.first, at) : TOKEN_NONE;
    rest.first = at + 1;
    if (text_is(text, at, ") ] }") && text->openers[at] != TOKEN_NONE)
      at = text->openers[at];
    else if (callee != TOKEN_NONE && variable_find(spot, text_word(text, callee)).name == callee)
      return (Destination){GOES_TO_VARIABLE, callee, .value = rest};
    else if (callee != TOKEN_NONE && !text_is(text, callee, "max"))
      return call_destination(spot, callee, at);
    else if (is_assignment(text, at))
      return (Destination){GOES_TO_VARIABLE, at - 1 - text_is(text, at - 1, "+ - *"), .value = rest};
    else if (text_is(text, at, "return"))
      return (Destination){GOES_TO_RESULT, .value = rest};
  }
  return (Destination){GOES_NOWHERE};
}

static void widen_variable(const Widening *widening, Spot spot, Variable variable);

// Its prototypes change with it.
static void widen_parameter(const Widening *widening, const Text *text, const Declaration *function, uint32_t index) {
  uint32_t close = text_close_angle(text, function->name + 1);
  List parameters = text_arguments(text, (close == TOKEN_NONE ? function->name : close) + 1);
  if (index >= parameters.count) return;
  if (function->kind == DECLARATION_FUNCTION) {
    Spot body = spot_at(text, function->body);
    if (body.routine) widen_variable(widening, body, variable_parameter(body, index));
    return;
  }
  uint32_t end = MIN(parameters.items[index].end, text_find(text, parameters.items[index], "="));
  if (!widen_type(widening, text, end) && text_kind(text, end - 1) == TOKEN_WORD) widen_type(widening, text, end - 1);
}

static void widen_callee(const Widening *widening, const char *name, uint32_t index) {
  if (strstr(name, "printf")) give_up(widening);
  const GPtrArray *texts = project_texts(widening->project);
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    VECTOR_EACH (function, text->outline)
      if (function->kind != DECLARATION_RECORD && text_is(text, function->name, name))
        widen_parameter(widening, text, function, index);
  }
}

// A quotient, such as a number of blocks, may stay narrow. So may what is stored in an element.
static void follow(const Widening *widening, Spot spot) {
  const Text *text = spot.text;
  Destination to = destination_of(spot);
  if (to.kind == GOES_NOWHERE || text_has(text, to.value, DIVISIONS)) return;
  if (to.kind == GOES_TO_VARIABLE && text_is(text, to.name, "]")) return;
  widen_casts(widening, text, to.value);
  Variable variable = to.kind == GOES_TO_VARIABLE && !text_is_selected(text, to.name)
                          ? variable_find(spot, text_word(text, to.name))
                          : NO_VARIABLE;
  if (to.kind == GOES_TO_CALL)
    widen_callee(widening, text_word(text, to.name), to.argument);
  else if (variable_exists(variable))
    widen_variable(widening, spot, variable);
  else
    give_up(widening);
}

// `i < n` and `n >= i`, in any mix.
static void widen_compared(const Widening *widening, Spot spot) {
  const Text *text = spot.text;
  uint32_t before = spot.token - 1 - text_is(text, spot.token - 1, "=");
  uint32_t after = spot.token + 2 + text_is(text, spot.token + 2, "=");
  if (text_is(text, before, "< >")) widen_variable(widening, spot, variable_find(spot, text_word(text, before - 1)));
  if (text_is(text, spot.token + 1, "< >")) widen_variable(widening, spot, variable_find(spot, text_word(text, after)));
}

// The built-in indices have 32 bits, and so have their products.
static void widen_products(const Widening *widening, Spot spot) {
  const Text *text = spot.text;
  if (!g_hash_table_add(widening->seen, (void *)spot.routine)) return;
  for (uint32_t at = spot.routine->body->first; at < spot.routine->body->last; at++) {
    if (!text_is(text, at, "blockIdx gridDim") || !text_is(text, at + 2, "x")) continue;
    if (!text_is(text, at - 1, ")") && (text_is(text, at - 1, "*") || text_is(text, at + 3, "*")))
      patch_change(widening->patch,
                   (Change){text, text_start(text, at), text_start(text, at), ORDER_AFTER, "(int64_t)"});
    follow(widening, spot_at(text, at));
  }
}

static bool is_alone(Variable variable) {
  return variable.is_parameter ||
         (variable.declarator.first == variable.specifiers.end && variable.declarator.end == variable.last);
}

static void widen_variable(const Widening *widening, Spot spot, Variable variable) {
  const Text *text = variable.text;
  if (!variable_exists(variable) || variable_is_indirect(variable) || variable_is_array(variable) ||
      !g_hash_table_add(widening->seen, (void *)&text->tokens[variable.name]))
    return;
  if (!widen_type(widening, text, variable.specifiers.end) && !variable_type_has(variable, "auto")) return;
  if (!is_alone(variable)) give_up(widening);
  while (spot.routine->outer.routine) spot = spot.routine->outer;
  widen_products(widening, spot);
  const char *name = text_word(text, variable.name);
  for (uint32_t at = variable.name + 1; at < spot.routine->body->last; at++) {
    Spot use = text_is(text, at, name) && !text_is_selected(text, at) ? spot_at(text, at) : (Spot){0};
    if (!use.routine || variable_find(use, name).name != variable.name) continue;
    if (text_is(text, at - 1, "&") && !text_is(text, at - 2, "&") && !text_ends_operand(text, at - 2))
      give_up(widening);
    widen_compared(widening, use);
    follow(widening, use);
  }
}

// All that is in a macro's arguments, as the lambda of a dispatch is, has the place of the macro.
static void widen_from(const Widening *widening, Spot spot) {
  const Text *text = spot.text;
  bool is_macro = spot.token == spot.statement->first && text_is(text, spot.token + 1, "(");
  for (uint32_t at = spot.token; is_macro && at < text_skip(text, spot.token + 1); at++)
    if (text_is(text, at, "numel")) follow(widening, spot_at(text, at));
  if (!is_macro) follow(widening, spot);
}

void widen_propose(Proposal *proposal) {
  Places narrowings = proposal->remnant->stale.narrowings;
  Spot first = narrowings.count ? project_spot(proposal->project, narrowings.spans[0]) : (Spot){0};
  if (!first.routine) return;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Widening widening = {proposal->project, proposal_add(proposal, first, "count"), seen};
  widening.patch->remedy = "the count and the indices that it bounds get 64 bits, which costs a kernel a few registers "
                           "and no pass over memory";
  for (uint32_t i = 0; i < narrowings.count; i++) {
    Spot spot = project_spot(proposal->project, narrowings.spans[i]);
    if (spot.routine) widen_from(&widening, spot);
  }
  if (!widening.patch->changes.count) give_up(&widening);
}
