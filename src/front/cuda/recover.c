// An error in a function's body costs the body. If it persists, or lies in the head, the constructor's initializers go,
// and then the whole declaration, whose users fail in the next round. A cut in a system header is no gap by itself:
// whatever needed the declaration gets one.
#include "front/cuda/recover.h"

#include <string.h>

enum { LONGEST_MESSAGE = 300, MOST_NAMES = 3 };

static bool is_macro_like(const char *name) {
  if (strlen(name) < 2 || *name == '_') return false;
  for (const char *at = name; *at; at++)
    if (!g_ascii_isupper(*at) && !g_ascii_isdigit(*at) && *at != '_') return false;
  return true;
}

static bool is_defined(const Recovery *recovery, const char *name) {
  const GPtrArray *drafts = drafts_all(recovery->drafts);
  for (guint i = 0; i < drafts->len; i++) {
    const Lexed *lexed = ((const Draft *)drafts->pdata[i])->lexed;
    VECTOR_EACH (directive, lexed->directives)
      if (directive->word_count > 1 &&
          lexer_is(lexed, &lexed->directive_words.items[directive->first_word + 1], name) &&
          lexer_directive_is(lexed, directive, "define"))
        return true;
  }
  return flags_find_macro(recovery->job->flags.macros, name) != NULL;
}

// Adds the undefined macros that are tested by the conditionals around a directive.
static void add_deciding_macros(const Recovery *recovery, const Lexed *lexed, const Directive *inner,
                                GPtrArray *names) {
  int depth = 0;
  for (const Directive *after = inner; after > lexed->directives.items && names->len < MOST_NAMES; after--) {
    const Directive *directive = after - 1;
    depth += lexer_directive_is(lexed, directive, "endif");
    bool opens = lexer_directive_is(lexed, directive, "if ifdef ifndef");
    for (uint32_t i = 1;
         depth == 0 && (opens || lexer_directive_is(lexed, directive, "elif")) && i < directive->word_count; i++) {
      const Token *word = &lexed->directive_words.items[directive->first_word + i];
      g_autofree char *name = lexer_spelling(lexed, word);
      if (word->kind == TOKEN_WORD && is_macro_like(name) && !is_defined(recovery, name)) flags_add_once(names, name);
    }
    depth -= opens && depth > 0;
  }
}

static char *undeclared_name(const Diagnostic *error) {
  if (!g_str_has_prefix(error->message, "use of undeclared identifier '") &&
      !g_str_has_prefix(error->message, "unknown type name '"))
    return NULL;
  const char *start = strchr(error->message, '\'') + 1;
  return g_strndup(start, strcspn(start, "'"));
}

// The macros whose absence may explain the error: those that guard its #error or the #define of the name that it
// misses, or that name itself.
static GPtrArray *wanted_macros(const Recovery *recovery, const Diagnostic *error) {
  GPtrArray *names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  const Draft *draft = error->span.path ? drafts_get(recovery->drafts, error->span.path) : NULL;
  const Directive *at = draft ? draft_directive_at(draft, draft_offset(draft, error->span)) : NULL;
  if (at) add_deciding_macros(recovery, draft->lexed, at, names);
  g_autofree char *missing = undeclared_name(error);
  const GPtrArray *drafts = drafts_all(recovery->drafts);
  for (guint i = 0; missing && i < drafts->len; i++) {
    const Lexed *lexed = ((const Draft *)drafts->pdata[i])->lexed;
    VECTOR_EACH (directive, lexed->directives)
      if (directive->word_count > 1 &&
          lexer_is(lexed, &lexed->directive_words.items[directive->first_word + 1], missing) &&
          lexer_directive_is(lexed, directive, "define"))
        add_deciding_macros(recovery, lexed, directive, names);
  }
  if (!names->len && missing && is_macro_like(missing) && !recovery->missing_headers->len)
    flags_add_once(names, missing);
  return names;
}

static bool lacks_toolkit(const Recovery *recovery) {
  static const char *const starts[] = {"thrust/", "cub/",  "cuda",     "cooperative_groups",
                                       "cublas",  "cufft", "cusparse", "cusolver",
                                       "curand",  "mma.h", "nvrtc",    "npp"};
  for (guint i = 0; i < recovery->missing_headers->len && !recovery->job->toolkit_folders->len; i++)
    for (size_t k = 0; k < G_N_ELEMENTS(starts); k++)
      if (g_str_has_prefix(recovery->missing_headers->pdata[i], starts[k])) return true;
  return false;
}

static char *list_of(const GPtrArray *names) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(names->len, MOST_NAMES); i++)
    g_string_append_printf(list, "%s`%s`", i ? ", " : "", (char *)names->pdata[i]);
  if (names->len > MOST_NAMES) g_string_append_printf(list, " and %u more", names->len - MOST_NAMES);
  return g_string_free(list, FALSE);
}

char *recover_remedy(const Recovery *recovery, const Diagnostic *error) {
  g_autoptr(GPtrArray) macros = wanted_macros(recovery, error);
  g_autofree char *headers = list_of(recovery->missing_headers);
  g_autofree char *listed = list_of(macros);
  if (strstr(error->message, "byte order mark")) return g_strdup("save the file as UTF-8");
  if (lacks_toolkit(recovery))
    return g_strdup_printf("install a CUDA toolkit, or set SEEP_CUDA_PATH to one: %s cannot be read without it",
                           headers);
  if (macros->len)
    return g_strdup_printf("the build may define %s: give the value after `--`, as in `-- -D%s=...`", listed,
                           (char *)macros->pdata[0]);
  if (*headers) return g_strdup_printf("install what provides %s, or give its folder with `-- -I FOLDER`", headers);
  return g_strdup(recovery->job->toolkit_folders->len
                      ? "mend the error, or give the build's flags with -p or after `--`"
                      : "mend the error, give the build's flags with -p or after `--`, or install a CUDA toolkit");
}

static void add_gap(const Recovery *recovery, const Diagnostic *error, uint32_t line, const char *subject,
                    const char *function) {
  g_autofree char *cause =
      g_strdup_printf("%s not compile%s: line %u: %.*s", subject, recovery->is_device ? " for the device" : "",
                      error->span.line, LONGEST_MESSAGE, error->message);
  g_autofree char *remedy = recover_remedy(recovery, error);
  outcome_add_remark(recovery->outcome, (Remark){NULL, function ? GAP_FUNCTION : GAP_REGION, error->span.path, line,
                                                 function, cause, remedy});
}

static CutDepth depth_for(const Lexed *lexed, const Declaration *declaration, uint32_t offset, CutDepth present) {
  if (declaration->kind != DECLARATION_FUNCTION) return CUT_WHOLE;
  const Token *tokens = lexed->tokens.items;
  if (present < CUT_BODY && offset >= tokens[declaration->body].offset) return CUT_BODY;
  bool in_initializers = declaration->initializers != TOKEN_NONE && offset >= tokens[declaration->initializers].offset;
  return present < CUT_INITIALIZERS && in_initializers ? CUT_INITIALIZERS : CUT_WHOLE;
}

static bool cut_declaration(const Recovery *recovery, Draft *draft, const Diagnostic *error, uint32_t offset) {
  const Lexed *lexed = draft->lexed;
  const Declaration *declaration = outline_at(&draft->outline, lexed, offset);
  // An unclosed brace is reported at the end of the file.
  if (!declaration && draft->outline.count && offset >= lexed->tokens.items[lexed->tokens.count - 1].offset)
    declaration = &draft->outline.items[draft->outline.count - 1];
  if (!declaration) return false;
  Edit *edit = &draft->edits[declaration - draft->outline.items];
  if (edit->depth == CUT_WHOLE) return false;
  edit->depth =
      MAX(edit->depth, depth_for(lexed, declaration, offset, edit->round == recovery->round ? CUT_NONE : edit->depth));
  edit->round = recovery->round;
  // One missing header can spoil hundreds of variables and prototypes. Their first stands for all those of the file.
  bool holds_code = declaration->kind != DECLARATION_OTHER;
  if (error->is_system || edit->is_reported || (!holds_code && draft->has_region_gap)) return true;
  draft->has_region_gap |= !holds_code;
  edit->is_reported = true;
  bool is_function = declaration->kind == DECLARATION_FUNCTION;
  g_autofree char *name = is_function ? outline_name(lexed, declaration) : NULL;
  static const char *const subjects[] = {[DECLARATION_FUNCTION] = "the function does",
                                         [DECLARATION_RECORD] = "the type does",
                                         [DECLARATION_OTHER] = "one or more declarations of this file do"};
  add_gap(recovery, error, lexed->tokens.items[is_function ? declaration->name : declaration->first].line,
          subjects[declaration->kind], name);
  return true;
}

static bool cut_for(const Recovery *recovery, const Diagnostic *error) {
  Draft *draft = error->span.path ? drafts_get(recovery->drafts, error->span.path) : NULL;
  if (!draft) return false;
  uint32_t offset = draft_offset(draft, error->span);
  const Directive *directive = draft_directive_at(draft, offset);
  if (!directive) return cut_declaration(recovery, draft, error, offset);
  Edit *edit = &draft->directive_edits[directive - draft->lexed->directives.items];
  if (edit->depth) return false;
  edit->depth = CUT_WHOLE;
  if (!error->is_system) add_gap(recovery, error, directive->line, "the directive does", NULL);
  return true;
}

bool recover_cut(Recovery *recovery, const Diagnostics *errors) {
  recovery->round++;
  bool has_cut = false;
  VECTOR_EACH (error, *errors) has_cut |= cut_for(recovery, error);
  return has_cut;
}
