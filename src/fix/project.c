// Most patches need one file. The others are read only when a question is about the whole project: who changes a
// field, or what a macro hides.
#include "fix/project.h"

#include "base/digest.h"

typedef struct {
  const Text *text;
  const Directive *directive;
  Macro macro; // Without a body until it is first asked for.
} Definition;

struct Project {
  Arena *arena;
  GHashTable *texts, *editable;
  GPtrArray *paths;
  GPtrArray *all, *bodies;
  GHashTable *macros; // A name to its definitions (GPtrArray of Definition).
};

static void add_sources(Project *project, const Tree *tree) {
  VECTOR_EACH (file, tree->files)
    if (!file->is_dependency && !tree_is_library_copy(file->path) &&
        (file->kind == FILE_CUDA || file->kind == FILE_CXX || file->kind == FILE_C || file->kind == FILE_HEADER))
      g_ptr_array_add(project->paths, arena_printf(project->arena, "%s", file->path));
}

Project *project_new(const Tree *tree) {
  Project *project = g_new(Project, 1);
  *project = (Project){arena_new(), g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)text_free),
                       g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new(),
                       .bodies = g_ptr_array_new_with_free_func((GDestroyNotify)text_free)};
  VECTOR_EACH (file, tree->files)
    if (!file->is_dependency && !file->is_excluded && !tree_is_installed(file->path, tree->working_folder))
      g_hash_table_add(project->editable, arena_printf(project->arena, "%s", file->path));
  add_sources(project, tree);
  g_autoptr(Tree) surroundings = tree_walk_projects(tree);
  add_sources(project, surroundings);
  return project;
}

void project_free(Project *project) {
  g_clear_pointer(&project->macros, g_hash_table_unref);
  g_clear_pointer(&project->all, g_ptr_array_unref);
  g_ptr_array_unref(project->bodies);
  g_ptr_array_unref(project->paths);
  g_hash_table_unref(project->editable);
  g_hash_table_unref(project->texts);
  arena_free(project->arena);
  g_free(project);
}

Arena *project_arena(const Project *project) { return project->arena; }

const Text *project_text(Project *project, const char *path) {
  Text *text = NULL;
  if (!path || g_hash_table_lookup_extended(project->texts, path, NULL, (void **)&text)) return text;
  char *kept = arena_printf(project->arena, "%s", path);
  Lexed *lexed = lexer_read(path, NULL);
  if (lexed) {
    text = text_new(kept, lexed, project->arena);
    text->is_editable = g_hash_table_contains(project->editable, path);
  }
  g_hash_table_insert(project->texts, kept, text);
  return text;
}

const GPtrArray *project_texts(Project *project) {
  if (project->all) return project->all;
  project->all = g_ptr_array_new();
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < project->paths->len; i++) {
    const Text *text = project_text(project, project->paths->pdata[i]);
    if (text && g_hash_table_add(added, (void *)text)) g_ptr_array_add(project->all, (void *)text);
  }
  return project->all;
}

// Without a column, a span is the last line of a function.
Spot project_spot(Project *project, Span span) {
  const Text *text = project_text(project, span.path);
  if (!text || !span.line) return (Spot){text, .token = TOKEN_NONE};
  uint32_t token = text_token_at(text, text_offset_of(&text->line_starts, span));
  for (uint32_t at = token; !span.column && at < text->count && text->tokens[at].line == span.line; at++)
    if (text_is(text, at, "}")) token = at;
  return spot_at(text, token);
}

static void index_macros(Project *project) {
  project->macros = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  const GPtrArray *texts = project_texts(project);
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    VECTOR_EACH (directive, text->lexed->directives) {
      if (directive->word_count < 2 || !lexer_directive_is(text->lexed, directive, "define")) continue;
      g_autofree char *name =
          lexer_spelling(text->lexed, &text->lexed->directive_words.items[directive->first_word + 1]);
      GPtrArray *definitions = g_hash_table_lookup(project->macros, name);
      if (!definitions) g_hash_table_insert(project->macros, g_steal_pointer(&name), definitions = g_ptr_array_new());
      g_ptr_array_add(definitions, arena_copy(project->arena, &(Definition){text, directive}, sizeof(Definition)));
    }
  }
}

static const Macro *macro_of(Project *project, Definition *definition) {
  Macro *macro = &definition->macro;
  if (macro->body) return macro;
  const Lexed *lexed = definition->text->lexed;
  const Token *name = &lexed->directive_words.items[definition->directive->first_word + 1];
  const Token *word = name + 1, *end = name + definition->directive->word_count - 1;
  macro->parameters = ARENA_NEW(project->arena, const char *, end - word);
  uint32_t start = name->offset + name->length;
  for (bool is_open = lexed->text[start] == '('; is_open && word < end; word++) {
    if (word->kind == TOKEN_WORD)
      macro->parameters[macro->parameter_count++] =
          arena_printf(project->arena, "%.*s", (int)word->length, lexed->text + word->offset);
    is_open = word->kind != ')';
    start = word->offset + word->length;
  }
  Text *body = text_new(NULL, lexer_split(lexed->text + start, definition->directive->end - start), project->arena);
  g_ptr_array_add(project->bodies, body);
  macro->body = body;
  return macro;
}

static const GPtrArray *definitions_of(Project *project, const char *name) {
  if (!project->macros) index_macros(project);
  return g_hash_table_lookup(project->macros, name);
}

const Macro *project_macro(Project *project, const Text *user, const char *name) {
  const GPtrArray *definitions = definitions_of(project, name);
  if (!definitions) return NULL;
  Definition *chosen = definitions->pdata[0];
  for (guint i = definitions->len; i-- > 0;)
    if (((Definition *)definitions->pdata[i])->text == user) chosen = definitions->pdata[i];
  return macro_of(project, chosen);
}

static bool reaches(Project *project, const Text *text, Tokens range, const char *words, GHashTable *seen) {
  if (text_has(text, range, words)) return true;
  for (uint32_t at = range.first; at < MIN(range.end, text->count); at++) {
    g_autofree char *name = text_kind(text, at) == TOKEN_WORD ? lexer_spelling(text->lexed, &text->tokens[at]) : NULL;
    const GPtrArray *definitions = name ? definitions_of(project, name) : NULL;
    if (!definitions || !g_hash_table_add(seen, (void *)definitions)) continue;
    for (guint i = 0; i < definitions->len; i++) {
      const Text *body = macro_of(project, definitions->pdata[i])->body;
      if (reaches(project, body, text_all(body), words, seen)) return true;
    }
  }
  return false;
}

bool project_reaches(Project *project, const Text *text, Tokens range, const char *words) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  return reaches(project, text, range, words, seen);
}

void project_add_sources(const Project *project, GChecksum *sum) {
  for (guint i = 0; i < project->paths->len; i++) {
    const char *path = project->paths->pdata[i];
    size_t size = 0;
    g_autofree char *text = tree_read(path, &size, NULL);
    digest_add_text(sum, path);
    digest_add_number(sum, g_hash_table_contains(project->editable, path));
    digest_add_data(sum, text, text ? size : 0);
  }
}
