// All that reads the text of a CUDA project without a compiler: the lexer and outline, build files, the compile
// database, includes, marks, the statements that `seep fix` edits, and recovery from what clang says. A file named
// `errors` holds those words, and a made-up unit stands for what clang would have made.
#include "fix/statement.h"
#include "front/cuda/force.h"
#include "front/cuda/mend.h"
#include "front/cuda/recover.h"
#include "front/cuda/unknown.h"
#include "input/plan.h"
#include "input/unread.h"
#include "ir/marks.h"
#include "report/suppress.h"
#include "targets.h"

enum { RECOVERY_ROUNDS = 3 };

static void plan(const Bench *bench, GStringChunk *strings, Report *report) {
  g_autoptr(Tree) tree = tree_walk((const char *[]){bench->folder, NULL}, NULL, strings, report, NULL);
  SourceSet *sources = source_set_new(strings);
  unread_count(tree, sources, report);
  Database *database = database_load(NULL, tree, report, NULL);
  g_auto(Flags) flags;
  flags_init(&flags);
  g_autoptr(GPtrArray) cuda_folders = g_ptr_array_new();
  g_ptr_array_unref(plan_targets(&(PlanInput){tree, sources, database, &flags, cuda_folders, report}));
  database_free(database);
  source_set_free(sources);
}

// Each word is a variable, and each function of the outline is a function.
static IrUnit *make_up_unit(const Draft *draft, const char *path, Arena *arena) {
  const Lexed *lexed = draft->lexed;
  IrUnit *unit = ARENA_NEW(arena, IrUnit, 1);
  *unit = (IrUnit){.path = path,
                   .variables = ARENA_NEW(arena, IrVariable, lexed->tokens.count),
                   .symbols = ARENA_NEW(arena, IrSymbol, draft->outline.count)};
  VECTOR_EACH (token, lexed->tokens)
    if (token->kind == TOKEN_WORD && token->line % 2)
      unit->variables[unit->variable_count++] =
          (IrVariable){.name = arena_printf(arena, "%.*s", (int)token->length, lexed->text + token->offset),
                       .span = {path, token->line, 1}};
  VECTOR_EACH (declaration, draft->outline) {
    g_autofree char *name = outline_name(lexed, declaration);
    if (!name || declaration->kind != DECLARATION_FUNCTION) continue;
    IrFunction function = {.unit = unit,
                           .name = arena_printf(arena, "%s", name),
                           .span = {path, lexed->tokens.items[declaration->name].line, 1},
                           .last_line = lexed->tokens.items[declaration->last].line};
    unit->symbols[unit->symbol_count++] = (IrSymbol){.function = arena_copy(arena, &function, sizeof function)};
  }
  return unit;
}

static void read_statements(const char *path, Arena *arena) {
  Text *text = text_new(path, lexer_read(path, NULL), arena);
  for (uint32_t token = 0; token < text->count; token++) {
    Spot spot = spot_at(text, token);
    if (spot.routine) g_assert_cmpuint(spot_tokens(spot).end, <=, text->count);
  }
  text_free(text);
}

static void recover(const Bench *bench, Drafts *drafts, GStringChunk *strings) {
  g_autofree char *path = g_build_filename(bench->folder, "errors", NULL), *text = tree_read(path, NULL, NULL);
  if (!text) return;
  g_auto(GStrv) parts = g_strsplit(text, "$PWD", -1);
  g_autofree char *messages = g_strjoinv(bench->folder, parts);
  g_autoptr(GPtrArray) nothing = g_ptr_array_new();
  Diagnostics errors = diagnostics_parse(messages, nothing, strings);
  g_auto(Job) job;
  job_init(&job);
  job.path = g_strdup(path);
  g_autoptr(Outcome) outcome = outcome_new();
  Recovery recovery = {&job, drafts, nothing, outcome};
  force_choose(drafts);
  mend_errors(drafts, &errors);
  unknown_replace(&recovery, &errors);
  for (int round = 0; round < RECOVERY_ROUNDS; round++) recover_cut(&recovery, &errors);
  g_ptr_array_unref(drafts_write(drafts, bench->folder, true));
  VECTOR_FREE(errors);
}

void fuzz_sources(const Input *input) {
  g_autoptr(GPtrArray) paths = input_write_tree(input), units = g_ptr_array_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(Sources) sources = sources_new(input->bench->folder, true);
  Report *report = report_new();
  Arena *arena = arena_new();
  Drafts *drafts = drafts_new();
  plan(input->bench, strings, report);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    Draft *draft = tree_kind_of(path) == FILE_CUDA ? drafts_get(drafts, path) : NULL;
    if (!draft) continue;
    draft->is_users = true;
    g_ptr_array_add(units, make_up_unit(draft, path, arena));
    read_statements(path, arena);
  }
  marks_bind(units, NULL, report);
  recover(input->bench, drafts, strings);
  input_print_report(input, report, sources);
  drafts_free(drafts);
  arena_free(arena);
  report_free(report);
}
