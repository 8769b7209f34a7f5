// A declaration is two names in a row, with stars and template arguments between them. Changes are found in the text,
// which misses those made through a reference; the check of each patch sees those.
#include "fix/variable.h"

#include "base/limits.h"
#include "fix/expression.h"

#include <string.h>

#define NOT_A_TYPE "return else goto delete throw new case sizeof using typedef friend template operator asm namespace"
#define ATTRIBUTES "__attribute__ __align__ alignas __declspec decltype"
#define INTEGER_TYPES                                                                                                  \
  "size_t ssize_t ptrdiff_t int unsigned long uint32_t uint64_t int32_t int64_t uint u32 u64 size_type"
#define READING_METHODS "size length capacity empty data c_str get begin end cbegin cend at front back count bytes"

// The name of the first declarator of a declaration, or TOKEN_NONE if the tokens are none.
static uint32_t first_name(const Text *text, Tokens range) {
  if (text_is(text, range.first, NOT_A_TYPE) || text_is(text, range.first, "* &")) return TOKEN_NONE;
  uint32_t names = 0, name = TOKEN_NONE, at = range.first;
  for (; at < range.end; at++) {
    if (text_is(text, at, ATTRIBUTES) && text_is(text, at + 1, "(")) {
      names += text_is(text, at, "decltype");
      at = text_skip(text, at + 1);
    } else if (text_kind(text, at) == TOKEN_WORD) {
      names += !text_is(text, at - 1, "::");
      name = at;
    } else if (text_close_angle(text, at) < range.end) {
      at = text_close_angle(text, at);
      name = TOKEN_NONE;
    } else if (text_is(text, at, "(") && text_is(text, at + 1, "& *") && text_is(text, at + 3, ")") &&
               text_is(text, at + 4, "[")) {
      return at + 2;
    } else if (!text_is(text, at, ":: * &")) {
      break;
    }
  }
  bool ends_well = at == range.end || text_is(text, at, "; = , [ ( { :");
  return names >= 2 && ends_well && !text_is(text, at - 1, "* &") && !text_is(text, name - 1, "::") ? name : TOKEN_NONE;
}

static void add_declared(const Text *text, Tokens range, Variable model, Variables *variables) {
  if (range.end > range.first && text_is(text, range.end - 1, ";")) range.end--;
  uint32_t name = first_name(text, range), start = name;
  if (name == TOKEN_NONE) return;
  for (uint32_t at = name; at > range.first && text_is(text, at - 1, "* & ( const volatile __restrict__ __restrict");
       at--)
    if (text_is(text, at - 1, "* & (")) start = at - 1;
  List declarators = text_list(text, (Tokens){start, range.end});
  for (uint32_t i = 0; i < declarators.count; i++) {
    model.text = text;
    model.specifiers = (Tokens){range.first, start};
    model.declarator = declarators.items[i];
    model.last = range.end;
    model.name = model.declarator.first;
    while (text_is(text, model.name, "* & ( const volatile __restrict__ __restrict")) model.name++;
    VECTOR_PUSH(*variables, model);
  }
}

// The variable of this name that some tokens declare; with no name, the first.
static Variable find_declared(const Text *text, Tokens range, Variable model, const char *name) {
  Variables variables = {0};
  Variable found = NO_VARIABLE;
  add_declared(text, range, model, &variables);
  VECTOR_EACH (variable, variables)
    if (!variable_exists(found) && (!name || text_is(text, variable->name, name))) found = *variable;
  VECTOR_FREE(variables);
  return found;
}

static Variable find_in_statement(const Text *text, const Statement *statement, const char *name) {
  Tokens range = statement->kind == STATEMENT_SIMPLE ? statement_tokens(statement) : statement->head;
  if (statement->kind != STATEMENT_SIMPLE) range.end = MIN(range.end, text_find(text, range, ";"));
  return find_declared(text, range, (Variable){.statement = statement}, name);
}

Variable variable_declared_by(Spot spot, const Statement *statement) {
  return statement->kind == STATEMENT_SIMPLE ? find_in_statement(spot.text, statement, NULL) : NO_VARIABLE;
}

Variable variable_parameter(Spot spot, uint32_t index) {
  return find_declared(spot.text, spot.routine->parameters.items[index], (Variable){.is_parameter = true}, NULL);
}

Variable variable_find(Spot spot, const char *name) {
  if (!spot.routine || !name) return NO_VARIABLE;
  const Statement *innermost = spot_is_end(spot) && spot.statement->child ? statement_last_child(spot.statement) : NULL;
  for (const Statement *scope = innermost ? innermost : spot.statement; scope; scope = scope->parent) {
    for (const Statement *earlier = scope; earlier; earlier = earlier->previous) {
      if (earlier->kind != STATEMENT_SIMPLE && !statement_holds(earlier, spot.token)) continue;
      Variable found = find_in_statement(spot.text, earlier, name);
      if (variable_exists(found)) return found;
    }
  }
  for (uint32_t i = 0; i < spot.routine->parameters.count; i++) {
    Variable parameter = variable_parameter(spot, i);
    if (text_is(spot.text, parameter.name, name)) return parameter;
  }
  return variable_find(spot.routine->outer, name);
}

Variables variable_members(const Text *text, const Declaration *record) {
  Variables variables = {0};
  uint32_t inner_end = 0;
  const Declaration *end = text->outline.items + text->outline.count;
  for (const Declaration *member = record ? record + 1 : text->outline.items;
       member < end && (!record || member->first < record->last); member++) {
    if (member->first < inner_end) continue;
    inner_end = member->last;
    if (member->kind == DECLARATION_OTHER && member->name == TOKEN_NONE)
      add_declared(text, (Tokens){member->first, member->last + 1}, (Variable){.record = record}, &variables);
  }
  return variables;
}

// `typedef struct { ... } Name;` has its name at the end.
static bool is_named(const Text *text, const Declaration *record, const char *name) {
  return name && (text_is(text, record->name, name) || text_is(text, record->last - 1, name));
}

// How likely it is that a path at a spot means a field of this record, or with no record a global; 0 if it cannot.
static int likelihood(Spot spot, const char *prefix, const Text *text, const Declaration *record) {
  Arena *arena = text->arena;
  const char *root = expression_root(arena, prefix);
  if (!root) return record ? 4 * is_named(text, record, spot_class(spot)) : 1 + (text == spot.text);
  if (!record) return 0;
  Variable holder = variable_find(spot, root);
  for (uint32_t at = holder.specifiers.first; at < holder.specifiers.end; at++)
    if (is_named(text, record, text_word(spot.text, at))) return 4;
  return 1 + (text == spot.text);
}

typedef struct {
  Variable variable;
  int likelihood;
  bool is_tied;
} Guess;

static void guess_member(Spot spot, const char *prefix, const char *name, const Text *text, const Declaration *record,
                         Guess *guess) {
  if (!text_has(text, record ? (Tokens){record->body, record->last} : text_all(text), name)) return;
  Variables members = variable_members(text, record);
  VECTOR_EACH (member, members) {
    int found = text_is(text, member->name, name) ? likelihood(spot, prefix, text, record) : 0;
    if (found && found >= guess->likelihood) *guess = (Guess){*member, found, found == guess->likelihood};
  }
  VECTOR_FREE(members);
}

Variable variable_find_shared(Project *project, Spot spot, const char *prefix, const char *name) {
  const GPtrArray *texts = project_texts(project);
  Guess guess = {NO_VARIABLE};
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    guess_member(spot, prefix, name, text, NULL, &guess);
    VECTOR_EACH (record, text->outline)
      if (record->kind == DECLARATION_RECORD) guess_member(spot, prefix, name, text, record, &guess);
  }
  return guess.is_tied ? NO_VARIABLE : guess.variable;
}

const char *variable_initial_value(Variable variable) {
  uint32_t at = variable.name + 1;
  while (text_is(variable.text, at, "[")) at = text_skip(variable.text, at) + 1;
  if (at >= variable.declarator.end || !text_is(variable.text, at, "= ( {")) return NULL;
  return text_slice(variable.text, (Tokens){at + 1, variable.declarator.end - !text_is(variable.text, at, "=")});
}

bool variable_type_has(Variable variable, const char *words) {
  return text_has(variable.text, variable.specifiers, words) ||
         text_has(variable.text, (Tokens){variable.declarator.first, variable.name}, words);
}

bool variable_is_indirect(Variable variable) {
  return text_has(variable.text, (Tokens){variable.declarator.first, variable.name}, "* &");
}

bool variable_is_array(Variable variable) { return text_is(variable.text, variable.name + 1, "["); }

bool variable_is_integer(Variable variable) {
  return text_is(variable.text, variable.specifiers.end - 1, INTEGER_TYPES) && !variable_is_indirect(variable);
}

bool variable_is_constant(Variable variable) {
  return variable_type_has(variable, "constexpr") || text_is(variable.text, variable.name - 1, "const") ||
         (!variable_is_indirect(variable) && variable_type_has(variable, "const"));
}

static bool is_assignment(const Text *text, uint32_t at) {
  static const char *const operators[] = {"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--"};
  for (size_t i = 0; i < G_N_ELEMENTS(operators); i++)
    if (text_has_operator(text, at, operators[i])) return true;
  return text_is(text, at, "=") && !text_has_operator(text, at, "==");
}

bool variable_is_changed_at(const Text *text, uint32_t at) {
  uint32_t end = expression_path_end(text, at), method = end + (text_is(text, end, ".") ? 1 : 2);
  if (text_is(text, at - 3, "this") && text_is_selected(text, at)) at -= 3;
  if (text_is(text, end, ".") || text_has_operator(text, end, "->")) return !text_is(text, method, READING_METHODS);
  bool is_addressed =
      text_is(text, at - 1, "&") && !text_has_operator(text, at - 2, "&&") && !text_ends_operand(text, at - 2);
  bool is_read_in = text_has_operator(text, at - 2, ">>") && !text_is(text, at - 3, ") ]");
  bool is_given_away = text_is(text, at - 1, "delete") ||
                       (text_is(text, at - 2, "free swap exchange move") && text_is(text, at - 1, "("));
  return is_assignment(text, end) || is_addressed || is_read_in || is_given_away ||
         text_has_operator(text, at - 2, "++") || text_has_operator(text, at - 2, "--");
}

// Whether one path is part of the other. Any two subscripts may be equal.
static bool may_overlap(const Text *text, uint32_t at, const Text *path) {
  uint32_t end = expression_path_end(text, at);
  for (uint32_t i = 0; at < end && i < path->count; at = text_skip(text, at) + 1, i = text_skip(path, i) + 1)
    if (!text_is(text, at, text_word(path, i))) return false;
  // What is written through a pointer does not change the pointer.
  return at >= end || text_is(text, at, ".");
}

bool variable_is_changed_in(const Text *text, Tokens range, const char *path) {
  g_autoptr(Text) wanted = text_split(path, text->arena);
  const char *root = text_word(wanted, 0);
  for (uint32_t at = range.first; at < range.end; at++) {
    if (!text_is(text, at, root) || (text_is_selected(text, at) && !text_is(text, at - 3, "this"))) continue;
    if (variable_is_changed_at(text, at) && may_overlap(text, at, wanted)) return true;
  }
  return false;
}

// The tokens that may run after one spot and before another, in one life of a variable. A loop matters unless the
// variable is made anew in each round, or each round passes `from` before `to`.
static Tokens tokens_between(Spot from, Spot to, Variable variable) {
  Tokens range = {MIN(from.token, to.token), MAX(from.token, to.token)};
  const Statement *inner[] = {from.statement, to.statement};
  bool is_looped = false;
  for (size_t i = 0; i < G_N_ELEMENTS(inner); i++) {
    for (const Statement *loop = inner[i]; loop; loop = loop->parent) {
      if (loop->kind != STATEMENT_LOOP || (variable.statement && variable.name > loop->first) ||
          (spot_dominates(from, to) && statement_holds(loop, from.token)))
        continue;
      range = (Tokens){MIN(range.first, loop->first), MAX(range.end, loop->last)};
      is_looped = true;
    }
  }
  // A `goto` backwards makes a loop too, and a lambda may run at any time.
  if (from.routine != to.routine || (to.token < from.token && !is_looped)) range.end = from.routine->body->last;
  return range;
}

static bool is_root(const Text *text, uint32_t at) {
  return text_kind(text, at) == TOKEN_WORD && (!text_is_selected(text, at) || text_is(text, at - 3, "this"));
}

bool variable_is_steady(const char *expression, Spot from, Spot to) {
  Arena *arena = from.text->arena;
  if (from.text != to.text || !expression_is_pure(arena, expression)) return false;
  g_autoptr(Text) text = text_split(expression, arena);
  for (uint32_t at = 0; at < text->count; at++) {
    if (!is_root(text, at)) continue;
    Variable variable = variable_find(from, text_word(text, at));
    if (variable.name != variable_find(to, text_word(text, at)).name) return false;
    if (expression_is_in_sizeof(text, text_all(text), at)) continue;
    Tokens range = tokens_between(from, to, variable);
    if (variable_is_changed_in(from.text, range, text_slice(text, (Tokens){at, expression_path_end(text, at)})))
      return false;
  }
  return true;
}

static const char *steady_value(Variable variable, Spot spot) {
  if (!variable.statement || variable.statement->kind != STATEMENT_SIMPLE || variable_is_array(variable) ||
      !(variable_is_integer(variable) || variable_type_has(variable, "auto")))
    return NULL;
  const char *value = variable_initial_value(variable);
  Tokens rest = {variable.declarator.end, spot.routine->body->last};
  return value && *value && variable_is_steady(value, spot_at(spot.text, variable.declarator.end), spot) &&
                 !variable_is_changed_in(spot.text, rest, text_word(spot.text, variable.name))
             ? value
             : NULL;
}

const char *variable_expand(const char *expression, Spot spot) {
  Arena *arena = spot.text->arena;
  for (int round = 0; round < LIMIT_FIX_EXPANSIONS; round++) {
    g_autoptr(Text) text = text_split(expression, arena);
    Bindings bindings = {0};
    for (uint32_t at = 0; at < text->count; at++) {
      if (!is_root(text, at) || expression_is_in_sizeof(text, text_all(text), at)) continue;
      const char *value = steady_value(variable_find(spot, text_word(text, at)), spot);
      if (value) bindings_add(&bindings, text_word(text, at), value);
    }
    if (!bindings.count) break;
    expression = expression_substitute(arena, expression, &bindings);
  }
  return expression;
}

bool variable_any_is_local(const char *expression, Spot spot) {
  g_autoptr(Text) text = text_split(expression, spot.text->arena);
  for (uint32_t at = 0; at < text->count; at++)
    if (text_kind(text, at) == TOKEN_WORD && !text_is_selected(text, at) &&
        variable_exists(variable_find(spot, text_word(text, at))))
      return true;
  return false;
}

const char *variable_carry(const char *expression, Spot from, Spot to) {
  if (from.routine == to.routine && variable_is_steady(expression, from, to)) return expression;
  expression = variable_expand(expression, from);
  bool is_local = variable_any_is_local(expression, from) || variable_any_is_local(expression, to);
  return !is_local && expression_is_pure(from.text->arena, expression) ? expression : NULL;
}

const char *variable_fresh_name(Spot spot, const char *stem) {
  while (spot.routine && spot.routine->outer.routine) spot = spot.routine->outer;
  Tokens range = text_all(spot.text);
  if (spot.routine && spot.routine->declaration)
    range = (Tokens){spot.routine->declaration->first, spot.routine->body->last};
  const char *name = stem;
  for (unsigned number = 2; text_has(spot.text, range, name); number++)
    name = arena_printf(spot.text->arena, "%s%u", stem, number);
  return name;
}

static bool is_mention(Variable variable, Spot spot) {
  const Text *text = spot.text;
  if (!spot.routine || (text == variable.text && spot.token == variable.name)) return false;
  if (text_is_selected(text, spot.token))
    return text_is(text, spot.token - 1, "::") ? !variable.statement : variable.record != NULL;
  Variable local = variable_find(spot, text_word(text, spot.token));
  if (variable.statement || variable.is_parameter) return local.name == variable.name;
  bool is_initializer = spot.routine->declaration && spot.routine->declaration->initializers < spot.token &&
                        spot.token < spot.routine->body->first && text_is(text, spot.token + 1, "( {");
  return (!variable_exists(local) || is_initializer) &&
         (!variable.record || is_named(variable.text, variable.record, spot_class(spot)));
}

Spots variable_mentions(Project *project, Variable variable) {
  Spots mentions = {0};
  const char *name = text_word(variable.text, variable.name);
  const GPtrArray *texts = variable.statement || variable.is_parameter ? NULL : project_texts(project);
  for (guint i = 0; i < (texts ? texts->len : 1); i++) {
    const Text *text = texts ? texts->pdata[i] : variable.text;
    Tokens range = text_all(text);
    if (!texts) range = (Tokens){variable.name, spot_at(text, variable.name).routine->body->last};
    for (; (range.first = text_find(text, range, name)) != TOKEN_NONE; range.first++)
      if (is_mention(variable, spot_at(text, range.first))) VECTOR_PUSH(mentions, spot_at(text, range.first));
  }
  return mentions;
}

Variable variable_at(Project *project, Span declaration, const char *name) {
  const Text *text = project_text(project, declaration.path);
  if (!text || !declaration.line) return NO_VARIABLE;
  uint32_t first = text_token_at(text, text_offset_of(&text->line_starts, (Span){.line = declaration.line}));
  for (uint32_t at = first; at < text->count && text->tokens[at].line == declaration.line; at++) {
    if (!text_is(text, at, name)) continue;
    Spot spot = spot_at(text, at);
    Variable found = spot.routine ? variable_find(spot, name) : variable_find_shared(project, spot, "", name);
    if (found.text == text && found.name == at) return found;
  }
  return NO_VARIABLE;
}
