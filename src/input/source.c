// Lexes a file, keeps the few facts that planning needs, and drops the text. API calls are known by the shape of their
// names, so that a call which the models lack still brings its file in.
#include "input/source.h"

#include "input/pytorch.h"

#include <string.h>

struct SourceSet {
  GStringChunk *strings;
  GHashTable *by_path;
  GString *scratch;
};

static const struct {
  const char *prefix;
  unsigned traits;
} prefixes[] = {
    {"cudaMalloc", SOURCE_MANAGES_MEMORY},
    {"cudaFree", SOURCE_MANAGES_MEMORY},
    {"cudaHostAlloc", SOURCE_MANAGES_MEMORY},
    {"cuMemAlloc", SOURCE_MANAGES_MEMORY},
    {"cuMemFree", SOURCE_MANAGES_MEMORY},
    {"cuMemHostAlloc", SOURCE_MANAGES_MEMORY},
    {"cuMemCreate", SOURCE_MANAGES_MEMORY},
    {"cuMemRelease", SOURCE_MANAGES_MEMORY},
    {"cuArrayCreate", SOURCE_MANAGES_MEMORY},
    {"cuArrayDestroy", SOURCE_MANAGES_MEMORY},
    {"hipMalloc", SOURCE_USES_HIP},
    {"hipLaunchKernel", SOURCE_USES_HIP},
    {"clCreateBuffer", SOURCE_USES_OPENCL},
    {"clEnqueue", SOURCE_USES_OPENCL},
    {"cl_mem", SOURCE_USES_OPENCL},
    {"cl_device_id", SOURCE_USES_OPENCL},
    {"PYBIND11_MODULE", SOURCE_REGISTERS},
    {"TORCH_LIBRARY", SOURCE_REGISTERS},
    {"STABLE_TORCH_LIBRARY", SOURCE_REGISTERS},
    {"RegisterOperators", SOURCE_REGISTERS},
    {"kCUDA", SOURCE_USES_CUDA},
};

static bool is_api_name(const char *word, const char *prefix) {
  size_t length = strlen(prefix);
  return strncmp(word, prefix, length) == 0 && g_ascii_isupper(word[length]);
}

unsigned source_token_traits(const Lexed *lexed, const Token *token) {
  const char *word = lexed->text + token->offset;
  if (token->kind == TOKEN_LAUNCH)
    return g_ascii_isupper(word[3]) && word[4] == '>' ? 0 : SOURCE_USES_CUDA | SOURCE_HAS_KERNELS;
  if (token->kind != TOKEN_WORD || !strchr("chktCPRST_", *word)) return 0;
  for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
    if (strncmp(word, prefixes[i].prefix, strlen(prefixes[i].prefix)) == 0)
      return prefixes[i].traits | (prefixes[i].traits == SOURCE_MANAGES_MEMORY ? SOURCE_USES_CUDA : 0);
  if (lexer_is(lexed, token, "__global__")) return SOURCE_USES_CUDA | SOURCE_HAS_KERNELS;
  bool is_cuda = is_api_name(word, "cuda") || (is_api_name(word, "cu") && word[token->length] == '(') ||
                 lexer_is(lexed, token, "CUdeviceptr CUresult CUcontext CUstream") || strncmp(word, "thrust::", 8) == 0;
  return is_cuda ? SOURCE_USES_CUDA : 0;
}

static const char *intern(SourceSet *sources, const Lexed *lexed, const Token *token) {
  g_string_append_len(g_string_truncate(sources->scratch, 0), lexed->text + token->offset, token->length);
  return g_string_chunk_insert_const(sources->strings, sources->scratch->str);
}

static void note_token(SourceSet *sources, Source *source, const Lexed *lexed, const Token *token) {
  source->traits |= source_token_traits(lexed, token);
  if (token->kind == TOKEN_WORD) g_hash_table_add(source->words, (void *)intern(sources, lexed, token));
}

static void note_macro(SourceSet *sources, Source *source, const Lexed *lexed, const Directive *directive,
                       bool is_early) {
  const Token *name = &lexed->directive_words.items[directive->first_word + 1];
  const Token *last = name + directive->word_count - 2;
  g_hash_table_add(source->macros, (void *)intern(sources, lexed, name));
  if (!is_early || directive->word_count > 3) return;
  g_autofree char *macro = g_strdup_printf("%.*s=%.*s", (int)name->length, lexed->text + name->offset,
                                           last == name ? 0 : (int)last->length, lexed->text + last->offset);
  VECTOR_PUSH(source->early_macros, g_string_chunk_insert_const(sources->strings, macro));
}

// Whether the #define at `index` follows an #ifndef of its own name, and so holds whatever the build says.
static bool is_default(SourceSet *sources, const Lexed *lexed, uint32_t index) {
  if (index == 0) return false;
  const Directive *guard = &lexed->directives.items[index - 1];
  const Token *words = lexed->directive_words.items;
  return guard->word_count == 2 && lexer_directive_is(lexed, guard, "ifndef") &&
         intern(sources, lexed, &words[guard->first_word + 1]) ==
             intern(sources, lexed, &words[guard[1].first_word + 1]);
}

static void note_directives(SourceSet *sources, Source *source, const Lexed *lexed) {
  int depth = 0;
  for (uint32_t i = 0; i < lexed->directives.count; i++) {
    const Directive *directive = &lexed->directives.items[i];
    Include include = {0};
    g_autofree char *name = lexer_included_name(lexed, directive, &include.is_quoted);
    if (name) {
      include.name = g_string_chunk_insert_const(sources->strings, name);
      VECTOR_PUSH(source->includes, include);
      if (pytorch_owns(name)) source->traits |= SOURCE_USES_PYTORCH | (strstr(name, "/cuda/") ? SOURCE_USES_CUDA : 0);
      continue;
    }
    depth += lexer_directive_is(lexed, directive, "if ifdef ifndef") - lexer_directive_is(lexed, directive, "endif");
    if (directive->word_count > 1 && lexer_directive_is(lexed, directive, "define"))
      note_macro(sources, source, lexed, directive, !source->includes.count && depth == is_default(sources, lexed, i));
    for (uint32_t k = 1; k < directive->word_count; k++)
      note_token(sources, source, lexed, &lexed->directive_words.items[directive->first_word + k]);
  }
}

static void note_function(SourceSet *sources, Source *source, const Lexed *lexed, const Declaration *function) {
  const Token *tokens = lexed->tokens.items;
  if (function->owner == TOKEN_NONE && lexer_is(lexed, &tokens[function->name], "main")) {
    source->traits |= SOURCE_HAS_MAIN;
  } else if (!function->is_member && !outline_head_has(lexed, function, "static inline")) {
    uint32_t offered = function->owner == TOKEN_NONE ? function->name : function->owner;
    VECTOR_PUSH(source->definitions, intern(sources, lexed, &tokens[offered]));
  }
  for (uint32_t i = function->body; i < function->last; i++) {
    if (!(source_token_traits(lexed, &tokens[i]) & SOURCE_MANAGES_MEMORY)) continue;
    g_autofree char *name = outline_name(lexed, function);
    VECTOR_PUSH(source->memory_functions,
                (MemoryFunction){g_string_chunk_insert_const(sources->strings, name),
                                 intern(sources, lexed, &tokens[i]), tokens[function->name].line,
                                 tokens[function->last].line, function->is_template});
    return;
  }
}

static void read_source(SourceSet *sources, Source *source) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Lexed) lexed = lexer_read(source->path, &error);
  if (!lexed) {
    bool is_refused = error->code == G_FILE_ERROR_ACCES;
    source->failure =
        g_string_chunk_insert_const(sources->strings, is_refused ? "permission is denied" : error->message);
    return;
  }
  VECTOR_EACH (token, lexed->tokens) note_token(sources, source, lexed, token);
  note_directives(sources, source, lexed);
  Outline outline = outline_of(lexed);
  VECTOR_EACH (declaration, outline)
    if (declaration->kind == DECLARATION_FUNCTION) note_function(sources, source, lexed, declaration);
  VECTOR_FREE(outline);
}

static void source_free(void *data) {
  Source *source = data;
  VECTOR_FREE(source->includes);
  VECTOR_FREE(source->early_macros);
  VECTOR_FREE(source->definitions);
  VECTOR_FREE(source->memory_functions);
  g_hash_table_unref(source->words);
  g_hash_table_unref(source->macros);
  g_free(source);
}

SourceSet *source_set_new(GStringChunk *strings) {
  SourceSet *sources = g_new(SourceSet, 1);
  *sources =
      (SourceSet){strings, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, source_free), g_string_new(NULL)};
  return sources;
}

void source_set_free(SourceSet *sources) {
  if (!sources) return;
  g_hash_table_unref(sources->by_path);
  g_string_free(sources->scratch, TRUE);
  g_free(sources);
}

const Source *source_set_get(SourceSet *sources, const char *path) {
  Source *source = g_hash_table_lookup(sources->by_path, path);
  if (source) return source;
  source = g_new0(Source, 1);
  source->path = g_string_chunk_insert_const(sources->strings, path);
  source->words = g_hash_table_new(NULL, NULL);
  source->macros = g_hash_table_new(NULL, NULL);
  g_hash_table_insert(sources->by_path, (void *)source->path, source);
  read_source(sources, source);
  return source;
}
