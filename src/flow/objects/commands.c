// A command becomes a call. Nothing is known of which options take a value, so each word that follows an option is both
// that option's keyword argument and a positional one.
#include "flow/objects/commands.h"

#include "flow/objects/heap.h"
#include "flow/objects/imports.h"
#include "flow/objects/invoke.h"
#include "flow/objects/places.h"
#include "flow/objects/rows.h"
#include "flow/objects/texts.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

void commands_run_file(Solver *solver, Use use, CellId path) {
  CellId content = places_file(solver, use, path, false);
  rows_add_sink(solver, CATEGORY_CODE, use, &content, 1, 0);
  solver->sinks.items[solver->sinks.count - 1].is_implied = true;
}

static void add_keyword(Solver *solver, const char *name, size_t size, CellId value) {
  g_autofree char *keyword = g_strndup(name, size);
  VECTOR_PUSH(solver->arguments, (Argument){value, IR_BY_KEYWORD, solver_key(solver, keyword)});
}

static void add_hidden(Solver *solver, const char *name, CellId value) {
  VECTOR_PUSH(solver->arguments, (Argument){value, PASSING_HIDDEN, solver_key(solver, name)});
}

// `--name=value` and `-dvalue` hold their own value. Of `-abc`, the last letter takes the next word.
static void add_option(Solver *solver, const char *option, CellId word, CellId next) {
  size_t size = strcspn(option, "=");
  bool is_short = option[1] != '-', is_letters = strspn(option + 1, LETTERS) == strlen(option + 1);
  CellId set = cell_constant(solver, word, "true");
  if (!option[1] || (is_short && !is_letters)) {
    add_keyword(solver, option, 2, word);
    return;
  }
  add_keyword(solver, option, size, option[size] ? word : next ? next : set);
  for (const char *letter = option + 1; is_short && size > 2 && size < 7 && *letter; letter++)
    add_keyword(solver, (char[]){'-', *letter}, 2, letter[1] || !next ? set : next);
}

static void add_arguments(Solver *solver, const Ids *words, CellId origin) {
  const char *texts[LIMIT_COMMAND_WORDS + 1] = {0};
  for (uint32_t i = 1; i < words->count; i++) texts[i] = texts_of(solver, words->items[i]).items[0];
  bool has_rest = false;
  for (uint32_t i = 1; i < words->count; i++) {
    CellId word = words->items[i];
    if (texts[i][0] == '-') {
      add_option(solver, texts[i], word,
                 texts[i + 1] && (texts[i + 1][0] != '-' || !texts[i + 1][1]) ? words->items[i + 1] : 0);
      continue;
    }
    VECTOR_PUSH(solver->arguments, (Argument){word});
    if (strstr(texts[i], "://")) add_hidden(solver, "saved", cell_constant(solver, word, strrchr(texts[i], '/') + 1));
    if (has_rest || strchr(texts[i], '=') || g_ascii_isdigit(texts[i][0])) continue;
    has_rest = true;
    add_hidden(solver, "rest", heap_list_of(solver, words->items + i, words->count - i, origin));
  }
}

// `/usr/bin/python3.11` and `python.exe` are `python`. A program in the package is not the system's of that name.
static const Api *program_named(const Dialect *shell, const char *path) {
  if (g_str_equal(path, ".")) path = "source";
  if (path[0] == '.') return NULL;
  g_autofree char *name = g_path_get_basename(path);
  if (g_str_has_suffix(name, ".exe") || g_str_has_suffix(name, ".cmd")) name[strlen(name) - strlen(".exe")] = '\0';
  const Api *api = api_member(shell->globals, name);
  for (size_t size = strlen(name); size && strchr("0123456789.", name[size - 1]);) name[--size] = '\0';
  return api ? api : api_member(shell->globals, name);
}

// What the process has put in place of its own input, programs that it starts inherit.
static CellId input_of(Solver *solver, const Deferred *start, CellId origin) {
  CellId input = cell_temporary(solver, origin);
  cell_link(solver, LINK_COPY, start->input, input, 0);
  cell_link(solver, LINK_COPY,
            places_read_one(&(Application){solver, start->use, origin}, &(Place){PLACE_SHARED, .name = "stdin"}), input,
            origin);
  return input;
}

static void start_words(Solver *solver, const Deferred *start, const Ids *words) {
  Call outer = *call_at(solver, start->use.call);
  CellId origin = outer.origin, program = words->items[0];
  Call call = {origin,
               cell_temporary(solver, origin),
               input_of(solver, start, origin),
               {start->output},
               solver->arguments.count,
               .flags = outer.flags & CALL_LATER,
               .depth = outer.depth + 1};
  add_arguments(solver, words, origin);
  call.argument_count = (uint16_t)(solver->arguments.count - call.first_argument);
  const Dialect *shell = libraries_dialect(solver->libraries, "shell");
  Texts names = texts_of(solver, program);
  for (uint32_t i = 0; i < names.count; i++) {
    const Api *api = program_named(shell, names.items[i]);
    if (api)
      cell_add(solver, call.callee, heap_name(solver, api, origin));
    else
      imports_start_named(solver, names.items[i], NULL, (Launch){origin, start->input, start->output});
  }
  invoke_add(solver, call);
  // What is pasted into a shell's text in place of a command is itself shell text.
  bool is_pasted = cell_at(solver, program)->role == ROLE_CONSTANT && text_is_hole(names.items[0]) &&
                   instance_of(solver, origin)->code->depth;
  if (is_pasted || !instance_of(solver, origin)->code->depth)
    rows_add_sink(solver, is_pasted ? CATEGORY_SHELL : CATEGORY_PROGRAM, start->use, &program, 1, 0);
  commands_run_file(solver, start->use, program);
}

// Appends the words of a list, or of a text that has been split into words.
static void add_words(Solver *solver, CellId given, Ids *words) {
  Ids elements = {0};
  texts_open_list(solver, given, &elements);
  VECTOR_EACH (element, elements) {
    const Cell *original = cell_at(solver, texts_original(solver, *element));
    g_auto(GStrv) parts = NULL;
    if (original->role != ROLE_FOLD || original->fold != FOLD_WORDS ||
        !g_shell_parse_argv(texts_of(solver, *element).items[0], NULL, &parts, NULL))
      VECTOR_PUSH(*words, *element);
    for (char **part = parts; part && *part; part++) {
      VECTOR_PUSH(*words, cell_constant(solver, *element, *part));
      texts_link_holes(solver, words->items[words->count - 1]);
    }
  }
  VECTOR_FREE(elements);
}

void commands_start(Solver *solver, const Deferred *start) {
  if (call_at(solver, start->use.call)->depth >= LIMIT_ROW_DEPTH) return;
  Ids words = {0};
  for (uint32_t i = 0; i < start->cell_count; i++) add_words(solver, solver->pool.items[start->first_cell + i], &words);
  words.count = MIN(words.count, LIMIT_COMMAND_WORDS);
  if (words.count) start_words(solver, start, &words);
  VECTOR_FREE(words);
}
