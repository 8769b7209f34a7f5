// One table of statements drives both reading and writing. The reader works through a buffer of one longest line, so a
// file of any size, or a pipe, takes no more memory than the graph in it.
#include "reach/format.h"

#include "base/limits.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define HEADER "seep-graph"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
enum { VERSION = 1, MOST_WORDS = 5, QUOTED_BYTES = 40 };

// The first are those of EdgeKind.
enum { STATEMENT_SOURCE = EDGE_JUMP + 1, STATEMENT_SINK, STATEMENT_SANITIZER, STATEMENT_COUNT };

static const struct {
  const char *keyword, *operands;
  uint32_t fewest, most;
} STATEMENTS[STATEMENT_COUNT] = {
    [EDGE_PLAIN] = {"edge", "FROM TO", 2, 2},
    [EDGE_CALL] = {"call", "FROM TO SITE", 3, 3},
    [EDGE_RETURN] = {"return", "FROM TO SITE", 3, 3},
    [EDGE_JUMP] = {"jump", "FROM TO", 2, 2},
    [STATEMENT_SOURCE] = {"source", "NODE", 1, 1},
    [STATEMENT_SINK] = {"sink", "NODE [CATEGORY]", 1, 2},
    [STATEMENT_SANITIZER] = {"sanitizer", "NODE [CATEGORY]", 1, 2},
};

typedef struct {
  Graph *graph;
  GHashTable *categories; // A word to its number.
  uint64_t line;
  uint32_t statements, node_count;
  const char *words[MOST_WORDS];
  uint32_t word_count;
  GError **error;
} Reader;

G_GNUC_PRINTF(2, 3) static bool fail(const Reader *reader, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(reader->error, g_error_new_valist(G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, format, arguments));
  va_end(arguments);
  return false;
}

// Digits only. A number past 32 bits stays past them.
static bool read_number(const Reader *reader, const char *word, uint64_t *number) {
  const char *digit = word;
  uint64_t value = 0;
  for (; *digit >= '0' && *digit <= '9'; digit++)
    if (value <= UINT32_MAX) value = (value * 10) + (*digit - '0');
  *number = value;
  return !*digit || fail(reader, "expected a whole number, not `%.*s`", QUOTED_BYTES, word);
}

static bool read_node(const Reader *reader, const char *word, NodeId *node) {
  uint64_t number = 0;
  if (!read_number(reader, word, &number)) return false;
  node->index = number;
  return number < reader->node_count || fail(reader, "there is no node %.*s: the graph has %u, numbered from 0",
                                             QUOTED_BYTES, word, reader->node_count);
}

static bool read_version(const Reader *reader) {
  uint64_t version = 0;
  if (reader->word_count != 2 || !g_str_equal(reader->words[0], HEADER))
    return fail(reader, "expected `" HEADER " %d`, with which a graph starts", VERSION);
  if (!read_number(reader, reader->words[1], &version)) return false;
  return version == VERSION ||
         fail(reader, "this seep reads version %d of the format, not %.*s", VERSION, QUOTED_BYTES, reader->words[1]);
}

static bool read_node_count(Reader *reader) {
  uint64_t count = 0;
  if (reader->word_count != 2 || !g_str_equal(reader->words[0], "nodes")) return fail(reader, "expected `nodes COUNT`");
  if (!read_number(reader, reader->words[1], &count)) return false;
  if (count > LIMIT_GRAPH_NODES)
    return fail(reader, "%.*s nodes are more than the limit of %u", QUOTED_BYTES, reader->words[1], LIMIT_GRAPH_NODES);
  graph_add_nodes(reader->graph, reader->node_count = count);
  return true;
}

static uint32_t read_category(const Reader *reader) {
  if (reader->word_count < 3) return GRAPH_NO_CATEGORY;
  guint category = GPOINTER_TO_UINT(g_hash_table_lookup(reader->categories, reader->words[2]));
  if (category) return category;
  category = g_hash_table_size(reader->categories) + 1;
  g_hash_table_insert(reader->categories, g_strdup(reader->words[2]), GUINT_TO_POINTER(category));
  return category;
}

static bool read_edge(const Reader *reader, EdgeKind kind, NodeId from) {
  NodeId to = {0};
  uint64_t site = 0;
  if (!read_node(reader, reader->words[2], &to)) return false;
  if (reader->word_count > 3 && !read_number(reader, reader->words[3], &site)) return false;
  if (site > UINT32_MAX) return fail(reader, "a call site is at most %u", UINT32_MAX);
  graph_add_edge_of_kind(reader->graph, kind, from, to, site);
  return true;
}

static bool read_statement(const Reader *reader) {
  const char *keyword = reader->words[0];
  uint32_t kind = 0, operands = reader->word_count - 1;
  while (kind < STATEMENT_COUNT && !g_str_equal(STATEMENTS[kind].keyword, keyword)) kind++;
  if (kind == STATEMENT_COUNT)
    return fail(reader, "expected edge, call, return, jump, source, sink or sanitizer, not `%.*s`", QUOTED_BYTES,
                keyword);
  if (operands < STATEMENTS[kind].fewest || operands > STATEMENTS[kind].most)
    return fail(reader, "expected `%s %s`", keyword, STATEMENTS[kind].operands);
  NodeId node = {0};
  if (!read_node(reader, reader->words[1], &node)) return false;
  switch (kind) {
  case STATEMENT_SOURCE: graph_add_source(reader->graph, node); return true;
  case STATEMENT_SINK: graph_add_sink(reader->graph, node, read_category(reader)); return true;
  case STATEMENT_SANITIZER: graph_add_sanitizer(reader->graph, node, read_category(reader)); return true;
  default: return read_edge(reader, (EdgeKind)kind, node);
  }
}

static bool is_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; }
static bool is_in_word(char letter) {
  return (unsigned char)letter > '#' || (letter && letter != '#' && !is_blank(letter));
}

// Cuts a line into words in place. The byte at `end` is overwritten.
static bool split_words(Reader *reader, char *at, char *end) {
  uint32_t count = 0;
  for (*end = 0;;) {
    while (is_blank(*at)) *at++ = 0;
    if (!is_in_word(*at)) break;
    if (count < MOST_WORDS) reader->words[count++] = at;
    while (is_in_word(*at)) at++;
  }
  if (!*at && at < end) return fail(reader, "found a NUL byte; a graph is plain text, in UTF-8 or ASCII");
  *at = 0;
  reader->word_count = count;
  return true;
}

static bool read_line(Reader *reader, char *start, char *end) {
  size_t mark = strlen(BYTE_ORDER_MARK);
  if (reader->line == 1 && (size_t)(end - start) >= mark && memcmp(start, BYTE_ORDER_MARK, mark) == 0) start += mark;
  if (!split_words(reader, start, end)) return false;
  if (!reader->word_count) return true;
  if (++reader->statements > LIMIT_GRAPH_STATEMENTS)
    return fail(reader, "the graph has more than the limit of %u statements", LIMIT_GRAPH_STATEMENTS);
  if (reader->statements == 1) return read_version(reader);
  return reader->statements == 2 ? read_node_count(reader) : read_statement(reader);
}

static bool read_lines(Reader *reader, FILE *file) {
  g_autofree char *buffer = g_malloc(LIMIT_GRAPH_LINE_BYTES + 1);
  size_t held = 0;
  for (bool is_last = false; !is_last;) {
    held += fread(buffer + held, 1, LIMIT_GRAPH_LINE_BYTES - held, file);
    if (ferror(file)) return fail(reader, "cannot read: %s", g_strerror(errno));
    is_last = feof(file);
    char *start = buffer, *limit = buffer + held;
    for (char *end; (end = memchr(start, '\n', limit - start)); start = end + 1, reader->line++)
      if (!read_line(reader, start, end)) return false;
    held = limit - start;
    if (held == LIMIT_GRAPH_LINE_BYTES) return fail(reader, "the line is past the limit of %zu bytes", held);
    memmove(buffer, start, held);
  }
  if (!read_line(reader, buffer, buffer + held)) return false;
  reader->word_count = 0;
  if (reader->statements == 0) return read_version(reader);
  return reader->statements > 1 || read_node_count(reader);
}

const GraphRows *format_read(FILE *file, const char *name, Arena *arena, GError **error) {
  g_autoptr(GHashTable) categories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = {graph_new(arena), categories, .line = 1, .error = error};
  if (read_lines(&reader, file)) return graph_rows(reader.graph);
  g_prefix_error(error, "%s: line %" PRIu64 ": ", name, reader.line);
  return NULL;
}

void format_number(GString *text, uint64_t number, char end) {
  char digits[sizeof "18446744073709551615"];
  char *limit = digits + sizeof digits, *first = limit;
  *--first = end;
  do *--first = (char)('0' + (number % 10));
  while (number /= 10);
  g_string_append_len(text, first, limit - first);
}

static void write_statement(GString *text, uint32_t kind, const uint64_t *operands, uint32_t count) {
  g_string_append_c(g_string_append(text, STATEMENTS[kind].keyword), ' ');
  for (uint32_t i = 0; i < count; i++) format_number(text, operands[i], i + 1 < count ? ' ' : '\n');
}

void format_edge(GString *text, GraphEdge edge) {
  write_statement(text, edge.kind, (uint64_t[]){edge.from, edge.to, edge.site}, STATEMENTS[edge.kind].most);
}

static void write_labels(const FormatWriter *writer, uint32_t kind, GraphLabels labels) {
  for (const GraphLabel *label = labels.items; label < labels.items + labels.count; label++) {
    uint64_t operands[] = {writer->node_count + label->node, label->category};
    write_statement(writer->body, kind, operands, label->category == GRAPH_NO_CATEGORY ? 1 : 2);
  }
}

void format_add(FormatWriter *writer, const GraphRows *graph, const char *title) {
  g_autofree char *escaped = g_strescape(title, "\"");
  uint64_t first = writer->node_count;
  g_string_append_printf(writer->body, "# %u nodes from %" PRIu64 ": %s\n", graph->node_count, first, escaped);
  write_labels(writer, STATEMENT_SOURCE, graph->sources);
  write_labels(writer, STATEMENT_SINK, graph->sinks);
  write_labels(writer, STATEMENT_SANITIZER, graph->sanitizers);
  for (uint32_t node = 0; node < graph->node_count; node++) {
    for (uint32_t i = graph->first_edge[node]; i < graph->first_edge[node + 1]; i++) {
      GraphEdge edge = graph_edge(graph, node, i);
      format_edge(writer->body, (GraphEdge){first + edge.from, first + edge.to, edge.site, edge.kind});
    }
  }
  writer->node_count += graph->node_count;
}

void format_finish(FormatWriter *writer) {
  g_autofree char *header = g_strdup_printf(HEADER " %d\nnodes %" PRIu64 "\n", VERSION, writer->node_count);
  g_string_prepend(writer->body, header);
}
