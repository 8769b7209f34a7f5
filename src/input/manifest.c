// A recursive descent over strings, words, lists and tables. It reads every valid document as its format says, and
// does not insist on commas. Each TOML header or dotted key makes tables of its own, which keeps parsing linear;
// manifest_get looks through all that share a name. After the first mistake, the text seems to have ended.
#include "input/manifest.h"

#include "base/limits.h"

#include <glib.h>
#include <string.h>

typedef struct {
  const char *next, *line_start;
  uint32_t line, bad_line;
  bool is_toml;
  Arena *arena;
  GString *scratch;
} Parser;

static void fail(Parser *parser) {
  if (!parser->bad_line) parser->bad_line = parser->line;
  parser->next = parser->line_start = "";
}

static char take(Parser *parser) {
  char byte = *parser->next;
  if (byte) parser->next++;
  if (byte == '\n') {
    parser->line++;
    parser->line_start = parser->next;
  }
  return byte;
}

static bool is_at(const Parser *parser, const char *text) { return !strncmp(parser->next, text, strlen(text)); }

static void skip_space(Parser *parser) {
  for (;;) {
    if (g_ascii_isspace(*parser->next)) {
      take(parser);
    } else if (is_at(parser, "#") || is_at(parser, "//")) {
      parser->next += strcspn(parser->next, "\n");
    } else if (is_at(parser, "/*")) {
      while (!is_at(parser, "*/") && take(parser)) continue;
      if (take(parser)) take(parser);
    } else {
      return;
    }
  }
}

static bool accept(Parser *parser, char byte) {
  skip_space(parser);
  return *parser->next == byte && take(parser);
}

static gunichar read_code(Parser *parser, int digits) {
  gunichar code = 0;
  while (digits-- && g_ascii_isxdigit(*parser->next)) code = code * 16 + (gunichar)g_ascii_xdigit_value(take(parser));
  return code;
}

static void read_escape(Parser *parser) {
  static const char LETTERS[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
  char letter = take(parser);
  if (letter == 'u' || letter == 'U' || letter == 'x') {
    gunichar code = read_code(parser, letter == 'u' ? 4 : letter == 'U' ? 8 : 2);
    if (code >> 10 == 0xD800 >> 10 && is_at(parser, "\\u")) {
      const char *before = parser->next;
      parser->next += 2;
      gunichar low = read_code(parser, 4);
      if (low >> 10 == 0xDC00 >> 10)
        code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
      else
        parser->next = before;
    }
    // A NUL would end the text early, and so make one key look like another.
    g_string_append_unichar(parser->scratch, code && g_unichar_validate(code) ? code : 0xFFFD);
  } else if (g_ascii_isspace(letter) && parser->is_toml) {
    while (g_ascii_isspace(*parser->next)) take(parser);
  } else if (letter && letter != '\n') {
    const char *known = strchr(LETTERS, letter);
    g_string_append_c(parser->scratch, known ? MEANINGS[known - LETTERS] : letter);
  }
}

static void read_string(Parser *parser) {
  char quote = *parser->next, end[] = {quote, quote, quote, '\0'};
  bool is_long = is_at(parser, end), has_escapes = quote == '"' || !parser->is_toml;
  if (!is_long) end[1] = '\0';
  parser->next += strlen(end);
  while (*parser->next && (!is_at(parser, end) || (is_long && parser->next[3] == quote))) {
    char byte = take(parser);
    if (byte == '\\' && has_escapes)
      read_escape(parser);
    else
      g_string_append_c(parser->scratch, byte);
  }
  if (*parser->next)
    parser->next += strlen(end);
  else
    fail(parser);
}

static bool is_at_string(const Parser *parser) { return *parser->next == '"' || *parser->next == '\''; }

// A string, or else a word that ends before one of `stops`. In gyp, strings that follow each other are one.
static const char *read_text(Parser *parser, const char *stops) {
  skip_space(parser);
  g_string_truncate(parser->scratch, 0);
  if (is_at_string(parser)) {
    do {
      read_string(parser);
      if (!parser->is_toml) skip_space(parser);
    } while (!parser->is_toml && is_at_string(parser));
  } else {
    size_t size = strcspn(parser->next, stops);
    g_string_append_len(parser->scratch, parser->next, (gssize)size);
    g_strchomp(parser->scratch->str);
    parser->next += size;
    if (!size) fail(parser);
  }
  return arena_copy(parser->arena, parser->scratch->str, parser->scratch->len + 1);
}

// Children are put first, and `restore_order` turns them round.
static Item *add_child(Parser *parser, Item *parent, const char *key) {
  Item *child = ARENA_NEW(parser->arena, Item, 1);
  *child = (Item){.key = key, .next = parent->first, .line = parser->line, .column = 1};
  return parent->first = child;
}

static void restore_order(Item *item) {
  Item *reversed = NULL;
  for (Item *child = item->first, *next; child; child = next) {
    restore_order(child);
    next = child->next;
    child->next = reversed;
    reversed = child;
  }
  item->first = reversed;
}

static Item *read_key(Parser *parser, Item *table, unsigned *depth) {
  do {
    table = add_child(parser, table, read_text(parser, parser->is_toml ? ".=[]{},\n" : ":[]{},\n"));
    if (++*depth > LIMIT_MANIFEST_DEPTH) fail(parser);
  } while (parser->is_toml && accept(parser, '.'));
  return table;
}

static void read_value(Parser *parser, Item *item, unsigned depth);

static void read_entry(Parser *parser, Item *table, unsigned depth) {
  Item *item = read_key(parser, table, &depth);
  if (!accept(parser, parser->is_toml ? '=' : ':')) fail(parser);
  read_value(parser, item, depth);
}

static void read_value(Parser *parser, Item *item, unsigned depth) {
  if (depth > LIMIT_MANIFEST_DEPTH) fail(parser);
  skip_space(parser);
  item->line = parser->line;
  item->column = (uint32_t)(parser->next - parser->line_start) + 1;
  char end = accept(parser, '{') ? '}' : accept(parser, '[') ? ']' : '\0';
  bool is_null = is_at(parser, "null");
  if (!end) item->text = read_text(parser, ",[]{}#\"'\n");
  if (is_null) item->text = NULL;
  while (end && !parser->bad_line && !accept(parser, end)) {
    if (end == '}')
      read_entry(parser, item, depth);
    else
      read_value(parser, add_child(parser, item, NULL), depth + 1);
    accept(parser, ',');
  }
}

static void read_toml(Parser *parser, Item *root) {
  Item *table = root;
  unsigned depth = 0;
  for (skip_space(parser); *parser->next; skip_space(parser)) {
    if (!accept(parser, '[')) {
      read_entry(parser, table, depth);
      continue;
    }
    bool is_element = accept(parser, '[');
    depth = 0;
    table = read_key(parser, root, &depth);
    if (!accept(parser, ']') || (is_element && !accept(parser, ']'))) fail(parser);
  }
}

const Item *manifest_parse(const char *text, ManifestSyntax syntax, Arena *arena, uint32_t *bad_line) {
  g_autoptr(GString) scratch = g_string_new(NULL);
  Parser parser = {text, text, 1, 0, syntax == MANIFEST_TOML, arena, scratch};
  if (is_at(&parser, "\xEF\xBB\xBF")) parser.line_start = parser.next += 3;
  Item *root = ARENA_NEW(arena, Item, 1);
  if (parser.is_toml)
    read_toml(&parser, root);
  else
    read_value(&parser, root, 0);
  skip_space(&parser);
  if (*parser.next) fail(&parser);
  restore_order(root);
  *bad_line = parser.bad_line;
  return root;
}

const Item *manifest_get(const Item *item, const char *path) {
  size_t size = strcspn(path, ".");
  const Item *last = NULL;
  for (const Item *child = manifest_first(item); child; child = child->next) {
    if (!child->key || strncmp(child->key, path, size) != 0 || child->key[size]) continue;
    const Item *found = path[size] ? manifest_get(child, path + size + 1) : child;
    if (found) last = found;
  }
  return last;
}

const char *manifest_text(const Item *item, const char *path) {
  const Item *found = manifest_get(item, path);
  return found ? found->text : NULL;
}

const Item *manifest_child(const Item *item, const char *key) {
  const Item *last = NULL;
  for (const Item *child = manifest_first(item); child; child = child->next)
    if (!g_strcmp0(child->key, key)) last = child;
  return last;
}
