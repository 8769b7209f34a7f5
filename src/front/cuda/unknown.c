// A name is unknown if a class or namespace of the model lacks it, or if no declaration of the model fits its
// arguments. A method becomes `$`, and anything else becomes `$0` with its qualifiers, so no line or column moves. An
// error inside a macro is reported where the macro is used, and then the name is looked for in the macros' texts.
#include "front/cuda/unknown.h"

#include <fnmatch.h>
#include <string.h>

// The classes that have `$`.
#define OPEN_CLASSES "@(Tensor?(Base)|*Guard|CUDA@(Stream|Event|Allocator)|?(Autograd)Context|Library|class_<*)"
#define NO_METHOD "no member named '*' in '?(const )@(@(at|c10|torch)::?(*::)" OPEN_CLASSES "|pybind11::*|$0)'*"
#define NO_NAME "no @(member|type|template) named '*' in namespace '@(at|c10|torch|pybind11)?(::*)'*"
#define NO_FIT "@(no matching ?(member )function for call to '*'|call to ?(member function )'*' is ambiguous)"
#define WRONG_ARGUMENTS "@(too @(many|few) arguments to function call|no viable conversion from)*"
#define OPERATOR_HEADERS "*/torch/@(tensor|functions|operator_table|stable).h"

static bool matches(const char *pattern, const char *text) { return text && fnmatch(pattern, text, FNM_EXTMATCH) == 0; }

static bool is_name_byte(char c) { return g_ascii_isalnum(c) || c == '_'; }

static char *skip_blanks(char *at) { return at + strspn(at, " \t\r\n"); }

static char *before_blanks(const char *text, char *at) {
  while (at > text && g_ascii_isspace(at[-1])) at--;
  return at;
}

static bool is_method(const char *text, char *name) {
  char *end = before_blanks(text, name);
  return end - text >= 2 && (end[-1] == '.' || (end[-2] == '-' && end[-1] == '>'));
}

static char *qualified_start(const char *text, char *name) {
  while (name - text >= 2 && name[-1] == ':' && name[-2] == ':')
    for (name -= 2; name > text && is_name_byte(name[-1]);) name--;
  return name;
}

// The end of the name with what it qualifies, and with the template arguments of a call.
static char *qualified_end(char *name) {
  char *end = name;
  while (is_name_byte(*end) || (end[0] == ':' && end[1] == ':')) end += *end == ':' ? 2 : 1;
  size_t arguments = *end == '<' ? strcspn(end, "(;\r\n") : 0;
  return arguments && end[arguments] == '(' && end[arguments - 1] == '>' ? end + arguments : end;
}

static const char *replacement(const char *text, char *name, char *end) {
  if (is_method(text, name)) return *skip_blanks(end) == '(' ? "$" : NULL;
  char next = *skip_blanks(end);
  return is_name_byte(next) || (next && strchr("({&*>", next)) ? "$0" : "$0()";
}

static bool replace(const Recovery *recovery, Draft *draft, const Token *token) {
  char *text = draft->lexed->text, *name = text + token->offset;
  if (!is_name_byte(*name)) return false; // An earlier error has had it replaced.
  char *start = qualified_start(text, name), *end = qualified_end(name);
  const char *with = replacement(text, name, end);
  if (!with || strlen(with) > (size_t)(end - start)) return false;
  g_autofree char *message = g_strdup_printf(
      "this use of `%.*s` is not in seep's model of PyTorch, so its tensors are not judged", (int)(end - start), start);
  outcome_add_remark(recovery->outcome,
                     (Remark){"unknown-operator", .path = draft->path, token->line, .cause = message});
  for (char *at = start; at < end; at++) *at = *with ? *with++ : ' ';
  return draft->is_mended = true;
}

static bool replace_in_macros(const Recovery *recovery, const char *name, bool as_method) {
  const GPtrArray *drafts = drafts_all(recovery->drafts);
  bool has_changed = false;
  for (guint i = 0; i < drafts->len; i++) {
    Draft *draft = drafts->pdata[i];
    char *text = draft->lexed->text;
    VECTOR_EACH (word, draft->lexed->directive_words) {
      if (!lexer_is(draft->lexed, word, name)) continue;
      char *start = qualified_start(text, text + word->offset);
      g_autofree char *qualifier = g_strndup(start, text + word->offset - start);
      if (as_method ? is_method(text, start) : matches("?(::)@(at|c10|torch)::*", qualifier))
        has_changed |= replace(recovery, draft, word);
    }
  }
  return has_changed;
}

// The name before the parentheses that hold a token, or that it closes.
static const Token *callee_around(const Lexed *lexed, uint32_t inner) {
  const Token *tokens = lexed->tokens.items;
  for (uint32_t i = inner; i > 0 && tokens[i].kind != ';'; i--)
    if (i < inner && tokens[i].kind == '(' && tokens[i].partner >= inner)
      return tokens[i - 1].kind == TOKEN_WORD ? &tokens[i - 1] : NULL;
  return NULL;
}

static bool replace_callee(const Recovery *recovery, Draft *draft, uint32_t argument) {
  const Token *callee = callee_around(draft->lexed, argument);
  // A name that stands alone may be a macro, which hides the call.
  bool is_operator =
      callee && callee > draft->lexed->tokens.items &&
      (callee[-1].kind == TOKEN_SCOPE || is_method(draft->lexed->text, draft->lexed->text + callee->offset));
  return is_operator && replace(recovery, draft, callee);
}

static bool replace_for(const Recovery *recovery, Draft *draft, const Diagnostic *error) {
  uint32_t index = draft_token_at(draft, error->span);
  bool means_operator = matches(OPERATOR_HEADERS, error->candidate);
  if (means_operator && matches(WRONG_ARGUMENTS, error->message)) return replace_callee(recovery, draft, index);
  bool is_missing = matches(NO_METHOD, error->message) || matches(NO_NAME, error->message);
  if (!is_missing && !(means_operator && matches(NO_FIT, error->message))) return false;
  const char *quoted = strchr(error->message, '\'') + 1;
  g_autofree char *name = g_strndup(quoted, strcspn(quoted, "'"));
  const Token *token = &draft->lexed->tokens.items[index];
  while (index + 2 < draft->lexed->tokens.count && token[1].kind == TOKEN_SCOPE && !lexer_is(draft->lexed, token, name))
    token += 2, index += 2;
  if (lexer_is(draft->lexed, token, name)) return replace(recovery, draft, token);
  return is_missing && replace_in_macros(recovery, name, matches(NO_METHOD, error->message));
}

bool unknown_replace(const Recovery *recovery, const Diagnostics *errors) {
  bool has_changed = false;
  VECTOR_EACH (error, *errors) {
    Draft *draft = error->is_system ? NULL : drafts_get(recovery->drafts, error->span.path);
    if (draft && draft->lexed->tokens.count) has_changed |= replace_for(recovery, draft, error);
  }
  return has_changed;
}
