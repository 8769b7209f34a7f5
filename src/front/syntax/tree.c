// One walk with a cursor copies the tree, without recursion. Kinds and fields are looked up by name when they are
// first met, so a small file does not pay for the whole grammar.
#include "front/syntax/tree.h"

#include <string.h>
#include <tree_sitter/api.h>

enum { STEPS_PER_PROGRESS_CALL = 100, FREE_PARSE_STEPS = 100000 };

typedef struct {
  uint16_t kind;
  bool is_known, is_kept;
} Symbol;

// A node whose children are being copied.
typedef struct {
  uint32_t node, last_child;
} Parent;

struct SyntaxParser {
  const Grammar *grammar;
  const TSLanguage *language;
  TSParser *parser;
  SyntaxTree *tree;
  bool has_errors;
  uint32_t symbol_count, last_flaw_line;
  Symbol *symbols;  // The last is that of ERROR, whose own number is far above the others.
  uint16_t *fields; // 1 + the number that nodes get; 0 before it is looked up.
  VECTOR(Parent) parents;
};

typedef struct {
  const char *text;
  uint32_t size;
  bool is_fragment;
  uint64_t calls_left;
} Input;

static unsigned number_of(const char *const *names, const char *name, bool is_token) {
  for (unsigned i = 0; names && names[i]; i++)
    if ((names[i][0] == '\'') == is_token && strcmp(names[i] + is_token, name) == 0) return i + 1;
  return 0;
}

static Symbol symbol_of(SyntaxParser *parser, TSNode node) {
  Symbol *symbol = &parser->symbols[MIN(ts_node_symbol(node), parser->symbol_count)];
  if (!symbol->is_known) {
    bool is_named = ts_node_is_named(node);
    symbol->kind = (uint16_t)number_of(parser->grammar->kinds, ts_node_type(node), !is_named);
    symbol->is_kept = is_named || symbol->kind;
    symbol->is_known = true;
  }
  return *symbol;
}

static uint8_t field_of(SyntaxParser *parser, TSFieldId id) {
  if (!id) return 0;
  if (!parser->fields[id])
    parser->fields[id] = 1 + number_of(parser->grammar->fields, ts_language_field_name_for_id(parser->language, id), 0);
  return (uint8_t)(parser->fields[id] - 1);
}

static void add_flaw(SyntaxParser *parser, TSNode node, bool is_too_deep) {
  SyntaxTree *tree = parser->tree;
  TSPoint point = ts_node_start_point(node);
  if (point.row + 1 == parser->last_flaw_line) return;
  parser->last_flaw_line = point.row + 1;
  if (tree->flaw_count < LIMIT_SYNTAX_GAPS)
    tree->flaws[tree->flaw_count] = (Flaw){point.row + 1, point.column + 1, is_too_deep};
  tree->flaw_count++;
}

// Appends the cursor's node, if it is one that is kept.
static bool copy_node(SyntaxParser *parser, const TSTreeCursor *cursor) {
  TSNode node = ts_tree_cursor_current_node(cursor);
  bool is_error = parser->has_errors && ts_node_is_error(node);
  if (is_error || (parser->has_errors && ts_node_is_missing(node))) add_flaw(parser, node, false);
  if (!is_error && ts_node_is_extra(node)) return false;
  Symbol symbol = symbol_of(parser, node);
  TSFieldId field = ts_tree_cursor_current_field_id(cursor);
  if (!symbol.is_kept && !field) return false;
  SyntaxTree *tree = parser->tree;
  if (parser->parents.count) parser->parents.items[parser->parents.count - 1].last_child = tree->nodes.count;
  TSPoint point = ts_node_start_point(node);
  VECTOR_PUSH(tree->nodes, (Node){symbol.kind, field_of(parser, field), false, 1, ts_node_start_byte(node),
                                  ts_node_end_byte(node), point.row + 1, point.column + 1});
  return true;
}

static bool enter_node(SyntaxParser *parser, TSTreeCursor *cursor) {
  if (!ts_tree_cursor_goto_first_child(cursor)) return false;
  if (parser->parents.count == LIMIT_SYNTAX_DEPTH) {
    ts_tree_cursor_goto_parent(cursor);
    add_flaw(parser, ts_tree_cursor_current_node(cursor), true);
    return false;
  }
  VECTOR_PUSH(parser->parents, (Parent){parser->tree->nodes.count - 1});
  parser->tree->depth = MAX(parser->tree->depth, parser->parents.count);
  return true;
}

static void leave_node(SyntaxParser *parser) {
  Parent parent = parser->parents.items[--parser->parents.count];
  Node *nodes = parser->tree->nodes.items;
  nodes[parent.node].size = parser->tree->nodes.count - parent.node;
  if (parent.last_child) nodes[parent.last_child].is_last = true;
}

static void copy_nodes(SyntaxParser *parser, TSTreeCursor *cursor) {
  for (;;) {
    if (copy_node(parser, cursor) && enter_node(parser, cursor)) continue;
    while (!ts_tree_cursor_goto_next_sibling(cursor)) {
      if (!ts_tree_cursor_goto_parent(cursor)) return;
      leave_node(parser);
    }
  }
}

static void copy_tree(SyntaxParser *parser, TSTree *parsed, SyntaxTree *tree) {
  TSNode root = ts_tree_root_node(parsed);
  parser->tree = tree;
  parser->has_errors = ts_node_has_error(root);
  parser->last_flaw_line = 0;
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  copy_nodes(parser, &cursor);
  ts_tree_cursor_delete(&cursor);
  tree->nodes.items[0].is_last = true;
}

// tree-sitter takes hundreds of bytes for each level, so the worst nesting is refused before it starts.
static bool has_deep_brackets(const char *text, size_t size) {
  static const int8_t steps[UINT8_MAX + 1] = {['('] = 1, ['['] = 1, ['{'] = 1, [')'] = -1, [']'] = -1, ['}'] = -1};
  int depth = 0;
  for (size_t i = 0; i < size && depth <= LIMIT_BRACKET_DEPTH; i++) depth = MAX(depth + steps[(uint8_t)text[i]], 0);
  return depth > LIMIT_BRACKET_DEPTH;
}

static const char *read_input(void *payload, uint32_t offset, TSPoint position, uint32_t *size) {
  (void)position;
  const Input *input = payload;
  if (offset < input->size) {
    *size = input->size - offset;
    return input->text + offset;
  }
  *size = input->is_fragment && offset == input->size;
  return ";";
}

static bool must_stop(TSParseState *state) {
  Input *input = state->payload;
  if (input->calls_left) input->calls_left--;
  return !input->calls_left || (input->is_fragment && state->has_error);
}

SyntaxParser *syntax_parser_new(const Grammar *grammar) {
  const TSLanguage *language = grammar->language();
  SyntaxParser *parser = g_new(SyntaxParser, 1);
  *parser = (SyntaxParser){grammar, language, ts_parser_new(), .symbol_count = ts_language_symbol_count(language)};
  parser->symbols = g_new0(Symbol, parser->symbol_count + 1);
  parser->fields = g_new0(uint16_t, ts_language_field_count(language) + 1);
  bool is_compatible = ts_parser_set_language(parser->parser, language);
  g_assert(is_compatible);
  return parser;
}

void syntax_parser_free(SyntaxParser *parser) {
  ts_parser_delete(parser->parser);
  g_free(parser->symbols);
  g_free(parser->fields);
  VECTOR_FREE(parser->parents);
  g_free(parser);
}

static TSTree *parse(SyntaxParser *parser, const char *text, size_t size, bool is_fragment) {
  uint64_t steps = FREE_PARSE_STEPS + size * LIMIT_PARSE_STEPS_PER_BYTE;
  g_autofree char *respelt = parser->grammar->respell ? parser->grammar->respell(text, size) : NULL;
  Input input = {respelt ? respelt : text, (uint32_t)size, is_fragment, steps / STEPS_PER_PROGRESS_CALL};
  TSTree *parsed = ts_parser_parse_with_options(
      parser->parser, NULL, (TSInput){&input, read_input, TSInputEncodingUTF8}, (TSParseOptions){&input, must_stop});
  if (!parsed) ts_parser_reset(parser->parser);
  return parsed;
}

const char *syntax_parse(SyntaxParser *parser, const char *text, size_t size, SyntaxTree *tree) {
  *tree = (SyntaxTree){0};
  if (size > INT32_MAX) return "it is too large to parse";
  if (has_deep_brackets(text, size)) return "its brackets are nested too deeply to parse";
  TSTree *parsed = parse(parser, text, size, false);
  if (!parsed) return "parsing it takes too many steps";
  copy_tree(parser, parsed, tree);
  ts_tree_delete(parsed);
  return NULL;
}

bool syntax_parse_fragment(SyntaxParser *parser, const char *text, const Node *first, uint32_t end, SyntaxTree *tree) {
  *tree = (SyntaxTree){0};
  TSTree *parsed = parse(parser, text + first->start, end - first->start, true);
  bool is_sound = parsed && !ts_node_has_error(ts_tree_root_node(parsed));
  if (is_sound) copy_tree(parser, parsed, tree);
  ts_tree_delete(parsed);
  VECTOR_EACH (node, tree->nodes) {
    node->start = MIN(first->start + node->start, end);
    node->end = MIN(first->start + node->end, end);
    if (node->line == 1) node->column += first->column - 1;
    node->line += first->line - 1;
  }
  return is_sound;
}

void syntax_tree_free(SyntaxTree *tree) { VECTOR_FREE(tree->nodes); }
