// Parses files with tree-sitter and does nothing else. Each line of standard input is a language, a space and a path.
// Prints the CPU seconds spent inside the parser, so reading the files and freeing their trees do not count.
#include "front/syntax/lower.h"

#include <stdio.h>
#include <time.h>
#include <tree_sitter/api.h>

static clock_t time_parsing(TSParser *parser, const char *language, const char *path) {
  const Lowering *lowering = lowering_find(language);
  g_autofree char *text = NULL;
  size_t size = 0;
  if (!lowering || !g_file_get_contents(path, &text, &size, NULL)) return -1;
  ts_parser_set_language(parser, lowering->grammar.language());
  clock_t start = clock();
  TSTree *tree = ts_parser_parse_string(parser, NULL, text, (uint32_t)size);
  clock_t spent = clock() - start;
  ts_tree_delete(tree);
  return spent;
}

int main(void) {
  TSParser *parser = ts_parser_new();
  clock_t total = 0, spent = 0;
  char language[16], path[4096];
  while (spent >= 0 && scanf(" %15s %4095[^\n]", language, path) == 2)
    total += spent = time_parsing(parser, language, path);
  ts_parser_delete(parser);
  if (spent < 0)
    fprintf(stderr, "cannot parse %s as %s\n", path, language);
  else
    printf("%f\n", (double)total / CLOCKS_PER_SEC);
  return spent < 0;
}
