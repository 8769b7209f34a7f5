// seep-dump-syntax LANGUAGE FILE [--tree]: prints the IR of a file, after passing it through its serialised form as a
// check does, and then its gaps. With --tree it prints what the lowering is given instead: the syntax tree, with `?`
// for the kinds that the lowering does not list. With --grammar it prints tree-sitter's own tree, with every name.
#include "../unit/syntax_fixture.h"
#include "front/syntax/tree.h"

#include <stdio.h>
#include <tree_sitter/api.h>

enum { SHOWN_BYTES = 40 };

static void print_grammar_tree(GString *out, const Grammar *grammar, const char *text, size_t size) {
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, grammar->language());
  TSTree *tree = ts_parser_parse_string(parser, NULL, text, (uint32_t)size);
  g_autofree char *printed = ts_node_string(ts_tree_root_node(tree));
  g_string_append_printf(out, "%s\n", printed);
  ts_tree_delete(tree);
  ts_parser_delete(parser);
}

static void print_node(GString *out, const Grammar *grammar, const char *text, const Node *node, int depth) {
  g_string_append_printf(out, "%*s", 2 * depth, "");
  if (node->field) g_string_append_printf(out, "%s: ", grammar->fields[node->field - 1]);
  g_string_append(out, node->kind ? grammar->kinds[node->kind - 1] : "?");
  g_autofree char *start = g_strndup(text + node->start, MIN(node->end - node->start, SHOWN_BYTES));
  g_autofree char *escaped = g_strescape(start, "\"");
  g_string_append_printf(out, "  %s\n", escaped);
  NODE_EACH (child, node) print_node(out, grammar, text, child, depth + 1);
}

static void print_tree(GString *out, const Grammar *grammar, const char *text, size_t size) {
  SyntaxTree tree;
  SyntaxParser *parser = syntax_parser_new(grammar);
  const char *refusal = syntax_parse(parser, text, size, &tree);
  syntax_parser_free(parser);
  if (refusal)
    g_string_append_printf(out, "gap: %s\n", refusal);
  else
    print_node(out, grammar, text, tree.nodes.items, 0);
  syntax_tree_free(&tree);
}

static void print_unit(GString *out, const char *language, const char *path, const char *text, size_t size) {
  g_autofree char *printed = fixture_lower(language, path, text, size);
  g_string_append(out, printed);
}

int main(int count, char **arguments) {
  const Lowering *lowering = count == 3 || count == 4 ? lowering_find(arguments[1]) : NULL;
  if (!lowering) {
    g_printerr("usage: seep-dump-syntax LANGUAGE FILE [--tree|--grammar]\n");
    return 2;
  }
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  size_t size = 0;
  if (!g_file_get_contents(arguments[2], &text, &size, &error)) {
    g_printerr("%s\n", error->message);
    return 2;
  }
  g_autoptr(GString) out = g_string_new(NULL);
  if (g_strcmp0(arguments[3], "--tree") == 0)
    print_tree(out, &lowering->grammar, text, size);
  else if (g_strcmp0(arguments[3], "--grammar") == 0)
    print_grammar_tree(out, &lowering->grammar, text, size);
  else
    print_unit(out, arguments[1], arguments[2], text, size);
  return fputs(out->str, stdout) == EOF ? 2 : 0;
}
