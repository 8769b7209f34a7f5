// Parses a file, runs its language's lowering and finishes the unit. Lowerings recurse, so a deep tree is lowered on a
// thread whose stack is sized for it; the usual shallow one needs no thread.
#include "front/syntax/lower.h"

#include "front/syntax/draft.h"

#include <pthread.h>

enum {
  SHALLOW_DEPTH = 128,
  FRAGMENT_LEVELS = 2048,       // Room for the trees of builder_reparse.
  STACK_BYTES_PER_LEVEL = 4096, // Generous for frames with ASan's red zones.
};

typedef struct {
  Builder *builder;
  const Node *root;
} Walk;

static void add_gap(Builder *builder, GapScope scope, uint32_t line, uint32_t column, const char *cause) {
  if (builder->gap_count++ >= LIMIT_SYNTAX_GAPS) return;
  report_add_gap(builder->gaps, &(Gap){scope, {builder->path, line, column}, NULL, cause, "read this code yourself"});
}

void builder_gap(Builder *builder, const Node *at, const char *cause) {
  add_gap(builder, GAP_REGION, at ? at->line : 0, at ? at->column : 0, cause);
}

static void add_flaws(Builder *builder, const SyntaxTree *tree) {
  for (uint32_t i = 0; i < MIN(tree->flaw_count, LIMIT_SYNTAX_GAPS); i++) {
    const Flaw *flaw = &tree->flaws[i];
    const char *cause = flaw->is_too_deep ? "the code is nested too deeply" : "a syntax error";
    if (i + 1 == LIMIT_SYNTAX_GAPS && tree->flaw_count > LIMIT_SYNTAX_GAPS)
      cause = arena_printf(builder->arena, "%s, and %u more further down", cause, tree->flaw_count - LIMIT_SYNTAX_GAPS);
    add_gap(builder, GAP_REGION, flaw->line, flaw->column, cause);
  }
}

const Node *builder_reparse(Builder *builder, const Node *first, uint32_t end) {
  SyntaxTree tree;
  bool is_usable =
      syntax_parse_fragment(builder->parser, builder->source, first, end, &tree) && tree.depth <= SHALLOW_DEPTH;
  const Node *root = is_usable ? arena_copy(builder->arena, tree.nodes.items, sizeof(Node) * tree.nodes.count) : NULL;
  syntax_tree_free(&tree);
  return root;
}

static void *walk_tree(void *argument) {
  const Walk *walk = argument;
  builder_open_function(walk->builder, walk->root, NULL, 0);
  walk->builder->lowering->lower(walk->builder, walk->root);
  builder_close_function(walk->builder);
  scopes_bind_globals(walk->builder);
  return NULL;
}

// False if there is no room for the stack.
static bool walk_deep_tree(Walk *walk, uint32_t depth) {
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, (size_t)(depth + FRAGMENT_LEVELS) * STACK_BYTES_PER_LEVEL);
  bool has_started = pthread_create(&thread, &attributes, walk_tree, walk) == 0;
  pthread_attr_destroy(&attributes);
  if (has_started) pthread_join(thread, NULL);
  return has_started;
}

static void try_dialect(const Builder *builder, size_t size, SyntaxTree *tree) {
  SyntaxParser *parser = syntax_parser_new(builder->lowering->dialect);
  SyntaxTree other;
  bool is_better = !syntax_parse(parser, builder->source, size, &other) && other.flaw_count < tree->flaw_count;
  syntax_tree_free(is_better ? tree : &other);
  if (is_better) *tree = other;
  syntax_parser_free(parser);
}

// Returns NULL, or why the text was not drafted.
static const char *draft_text(Builder *builder, size_t size) {
  SyntaxTree tree;
  const char *refusal = syntax_parse(builder->parser, builder->source, size, &tree);
  if (refusal) return refusal;
  if (tree.flaw_count && builder->lowering->dialect) try_dialect(builder, size, &tree);
  add_flaws(builder, &tree);
  Walk walk = {builder, tree.nodes.items};
  if (tree.depth <= SHALLOW_DEPTH)
    walk_tree(&walk);
  else if (!walk_deep_tree(&walk, tree.depth))
    refusal = "there is no memory for its depth of nesting";
  syntax_tree_free(&tree);
  return refusal;
}

static void clear_builder(Builder *builder) {
  VECTOR_EACH (function, builder->functions) {
    VECTOR_FREE(function->parameters);
    VECTOR_FREE(function->blocks);
    VECTOR_FREE(function->captures);
  }
  VECTOR_FREE(builder->constants);
  VECTOR_FREE(builder->drafts);
  VECTOR_FREE(builder->operands);
  VECTOR_FREE(builder->stack);
  VECTOR_FREE(builder->functions);
  VECTOR_FREE(builder->variables);
  VECTOR_FREE(builder->used_names);
  VECTOR_FREE(builder->declared);
  VECTOR_FREE(builder->scopes);
  VECTOR_FREE(builder->loops);
  VECTOR_FREE(builder->labels);
  VECTOR_FREE(builder->sources);
  g_hash_table_unref(builder->words);
  g_hash_table_unref(builder->integers);
  g_string_free(builder->scratch, true);
  syntax_parser_free(builder->parser);
  arena_free(builder->arena);
}

IrUnit *syntax_lower(const Lowering *lowering, const char *path, const char *text, size_t size, Arena *arena,
                     GStringChunk *strings, Report *gaps) {
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  size_t skipped = strncmp(text, byte_order_mark, sizeof byte_order_mark - 1) == 0 ? sizeof byte_order_mark - 1 : 0;
  Builder builder = {lowering, path, text + skipped, gaps, .arena = arena_new(), .scratch = g_string_new(NULL)};
  builder.parser = syntax_parser_new(&lowering->grammar);
  constants_start(&builder);
  const char *refusal = draft_text(&builder, size - skipped);
  if (refusal) report_add_gap(gaps, &(Gap){GAP_FILE, {path}, NULL, refusal, "read this file yourself"});
  IrUnit *unit = refusal ? NULL : finish_unit(&builder, arena, strings);
  clear_builder(&builder);
  return unit;
}
