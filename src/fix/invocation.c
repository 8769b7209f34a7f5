// Debug information puts all that a macro expands to at the macro's name, so a call is looked for from there to the end
// of the statement, and inside the macros on the way.
#include "fix/invocation.h"

#include "base/limits.h"
#include "fix/variable.h"

// The parenthesis or brace that follows a name and its template arguments, or TOKEN_NONE.
static uint32_t find_arguments(const Text *text, uint32_t name) {
  uint32_t close = text_close_angle(text, name + 1), open = close == TOKEN_NONE ? name + 1 : close + 1;
  return text_kind(text, name) == TOKEN_WORD && text_is(text, open, "( {") ? open : TOKEN_NONE;
}

static bool is_for_result(const Text *body, uint32_t at, uint32_t call) {
  return text_is(body, at, "= !") && text_find(body, (Tokens){at, call}, ";") == TOKEN_NONE;
}

// Whether a macro's body does more than wait, fill, print or test the call's first argument on its way to the call. It
// may also declare a variable for the result, or hand that to a check.
static bool buries(const Text *body, uint32_t call, const char *argument) {
  for (uint32_t at = 0; at < call; at++) {
    bool is_word = text_kind(body, at) == TOKEN_WORD;
    uint32_t close = is_word && text_is(body, at + 1, "(") ? text_skip(body, at + 1) : TOKEN_NONE;
    if (text_is(body, at, "for while switch else return goto break continue throw")) return true;
    if (close < call && !text_is(body, at, QUIET_CALLS) && !text_is(body, at + 2, QUIET_CALLS) &&
        !(text_is(body, at, "if") && expression_null_test(body, (Tokens){at + 2, close}, argument) > 0))
      return true;
    if (close < call)
      at = close;
    else if (!is_word && !text_is(body, at, "{ } ( ) ; :") && !is_for_result(body, at, call))
      return true;
  }
  return false;
}

// The same for a call that is itself an argument of macros, which start among `lead`. It stands at the end of that.
static bool is_wrapped(Project *project, const Text *user, const Text *text, Tokens lead, int depth) {
  for (uint32_t at = lead.first; at < lead.end && depth < LIMIT_FIX_EXPANSIONS; at++) {
    bool is_around = text_is(text, at + 1, "(") && text_skip(text, at + 1) > lead.end;
    const Macro *macro = is_around ? project_macro(project, user, text_word(text, at)) : NULL;
    if (!macro) continue;
    List list = text_arguments(text, at + 1);
    uint32_t index = 0;
    while (index + 1 < list.count && list.items[index].end <= lead.end) index++;
    const Text *body = macro->body;
    for (uint32_t use = 0; use < body->count; use++) {
      bool is_it = text_is(body, use, "__VA_ARGS__") ||
                   (index < macro->parameter_count && text_is(body, use, macro->parameters[index]));
      if (!is_it || text_is(body, use - 1, "#")) continue;
      if (buries(body, use, "") || is_wrapped(project, user, body, (Tokens){0, use}, depth + 1)) return true;
      break;
    }
  }
  return false;
}

static bool read_call(Project *project, const Text *user, const Text *text, uint32_t at, const char *names, int depth,
                      Invocation *invocation) {
  uint32_t open = find_arguments(text, at);
  if (open == TOKEN_NONE) return false;
  List list = text_arguments(text, open);
  if (text_is(text, at, names)) {
    *invocation = (Invocation){text_word(text, at), {at, text_skip(text, open) + 1}, .count = list.count};
    for (uint32_t i = 0; i < MAX_ITEMS; i++)
      invocation->arguments[i] = i < list.count ? text_slice(text, list.items[i]) : "0";
    return true;
  }
  const Macro *macro = depth < LIMIT_FIX_EXPANSIONS ? project_macro(project, user, text_word(text, at)) : NULL;
  uint32_t inner = 0;
  while (macro && inner < macro->body->count &&
         !read_call(project, user, macro->body, inner, names, depth + 1, invocation))
    inner++;
  if (!macro || inner == macro->body->count) return false;
  invocation->is_buried |= buries(macro->body, inner, invocation->arguments[0]) ||
                           is_wrapped(project, user, macro->body, (Tokens){0, inner}, depth + 1);
  Bindings bindings = {0};
  for (uint32_t i = 0; i < MIN(macro->parameter_count, list.count); i++)
    bindings_add(&bindings, macro->parameters[i], text_slice(text, list.items[i]));
  for (uint32_t i = 0; i < invocation->count; i++) {
    const char *argument = invocation->arguments[i];
    // The parentheses that a macro puts around its parameter are no part of what the user wrote.
    const char *bare =
        *argument == '(' && g_str_has_suffix(argument, ")") ? expression_uncast(text->arena, argument) : argument;
    invocation->arguments[i] = expression_substitute(text->arena, bare, &bindings);
  }
  invocation->tokens = (Tokens){at, text_skip(text, open) + 1};
  invocation->is_in_macro = true;
  return true;
}

bool invocation_at(Project *project, const Text *text, uint32_t at, const char *names, Invocation *invocation) {
  if (!read_call(project, text, text, at, names, 0, invocation)) return false;
  Spot spot = spot_at(text, at);
  if (spot.routine) invocation->is_buried |= is_wrapped(project, text, text, (Tokens){spot_tokens(spot).first, at}, 0);
  return true;
}

bool invocation_find(Project *project, Spot spot, const char *names, Invocation *invocation) {
  if (!spot.routine) return false;
  uint32_t end = spot_tokens(spot).end;
  uint32_t written = text_find(spot.text, (Tokens){spot.token, end}, names);
  if (written != TOKEN_NONE && invocation_at(project, spot.text, written, names, invocation)) return true;
  for (uint32_t at = spot.token; at < end; at++)
    if (invocation_at(project, spot.text, at, names, invocation)) return true;
  return false;
}

static List template_parameters(Spot spot) {
  const Declaration *declaration = spot.routine->declaration;
  if (!declaration || !text_is(spot.text, declaration->first, "template")) return (List){0};
  uint32_t close = text_close_angle(spot.text, declaration->first + 1);
  List list = text_list(spot.text, (Tokens){declaration->first + 2, close == TOKEN_NONE ? 0 : close});
  for (uint32_t i = 0; i < list.count; i++) {
    uint32_t end = MIN(list.items[i].end, text_find(spot.text, list.items[i], "="));
    list.items[i] = (Tokens){end - 1, end};
  }
  return list;
}

const char *invocation_template_parameters(Spot spot) {
  List list = template_parameters(spot);
  const char *names = "";
  for (uint32_t i = 0; i < list.count; i++)
    names = arena_printf(spot.text->arena, "%s%s%s", names, i ? " " : "", text_slice(spot.text, list.items[i]));
  return names;
}

// A constructor or lambda is called by another name than its own, which then stands at the spot itself.
Tokens invocation_bind(Spot caller, Spot callee, Bindings *bindings) {
  const Text *text = caller.text;
  const Declaration *declaration = callee.routine->declaration;
  uint32_t name = caller.token;
  if (declaration) {
    const char *own = text_word(callee.text, declaration->name);
    name = text_find(text, (Tokens){caller.token, spot_tokens(caller).end}, own);
    if (name == TOKEN_NONE && spot_is_in_constructor(callee)) name = caller.token;
  }
  uint32_t open = find_arguments(text, name);
  if (open == TOKEN_NONE) return (Tokens){0};
  List arguments = text_arguments(text, open), parameters = template_parameters(callee);
  for (uint32_t i = 0; i < MIN(arguments.count, callee.routine->parameters.count); i++) {
    Variable parameter = variable_parameter(callee, i);
    if (variable_exists(parameter))
      bindings_add(bindings, text_word(callee.text, parameter.name), text_slice(text, arguments.items[i]));
  }
  List given = text_list(text, (Tokens){name + 2, open - 1});
  for (uint32_t i = 0; i < MIN(given.count, parameters.count); i++)
    bindings_add(bindings, text_slice(callee.text, parameters.items[i]), text_slice(text, given.items[i]));
  return (Tokens){name, text_skip(text, open) + 1};
}
