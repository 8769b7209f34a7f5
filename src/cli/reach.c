// `seep reach GRAPH`: reads a graph, and prints its pairs. Standard output gets them as they come, so the answer may be
// larger than memory.
#include "check/errors.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "reach/format.h"

#include <errno.h>
#include <inttypes.h>

static const char HELP[] =
    "Usage: seep reach [OPTION...] GRAPH\n"
    "Prints a `SOURCE SINK` line for each source that reaches a sink. GRAPH is a file as `seep graph` writes it,\n"
    "or - for standard input.\n"
    "\n"
    "      --witness              Follow each pair with a shortest path\n"
    "      --engine auto|cpu|gpu  Where the graph is swept\n"
    "  -j, --jobs N               Use N threads\n"
    "  -o, --output FILE          Write the pairs to FILE\n"
    "      --stats                Print the device, sizes and times to standard error\n"
    "  -h, --help                 Show this help\n"
    "\n"
    "Exit status: 0 with or without pairs; 2 a malformed graph, or a usage or tool error.\n";

typedef struct {
  const Settings *settings;
  ReachQuery *query;
  GString *text;
  uint64_t pair_count;
  gint64 first_pairs_time;
  GError **error;
} Printer;

static const GraphRows *read_graph(const char *path, Arena *arena, GError **error) {
  if (g_str_equal(path, "-")) return format_read(stdin, "standard input", arena, error);
  FILE *file = fopen(path, "re");
  if (!file) {
    errors_set(error, "cannot read %s: %s", path, g_strerror(errno));
    return NULL;
  }
  const GraphRows *graph = format_read(file, path, arena, error);
  fclose(file);
  return graph;
}

// `pairs` differ only in their categories, and the shortest of their paths is printed.
static void print_witness(const Printer *printer, const ReachPair *pairs, guint count) {
  g_autoptr(GArray) shortest = reach_witness(printer->query, pairs[0]);
  for (guint i = 1; i < count; i++) {
    g_autoptr(GArray) other = reach_witness(printer->query, pairs[i]);
    if (other->len >= shortest->len) continue;
    g_array_unref(shortest);
    shortest = g_steal_pointer(&other);
  }
  for (guint i = 0; i < shortest->len; i++)
    format_edge(g_string_append(printer->text, "  "), g_array_index(shortest, GraphEdge, i));
}

static bool print_pairs(void *context, const GArray *found) {
  Printer *printer = context;
  const ReachPair *pairs = (const void *)found->data;
  if (!printer->first_pairs_time) printer->first_pairs_time = g_get_monotonic_time();
  for (guint first = 0, end = 0; first < found->len; first = end, printer->pair_count++) {
    while (end < found->len && pairs[end].source == pairs[first].source && pairs[end].sink == pairs[first].sink) end++;
    format_number(printer->text, pairs[first].source, ' ');
    format_number(printer->text, pairs[first].sink, '\n');
    if (printer->settings->witness) print_witness(printer, pairs + first, end - first);
    if (printer->settings->output || printer->text->len < BUFSIZ * 8) continue; // A file is replaced in one step.
    if (!output_write(NULL, printer->text, printer->error)) return false;
    g_string_truncate(printer->text, 0);
  }
  return true;
}

static void print_time(const char *name, gint64 start, gint64 end) {
  fprintf(stderr, "%s: %.3f s wall\n", name, (double)(end - start) / G_USEC_PER_SEC);
}

static bool answer(const Settings *settings, Arena *arena, GError **error) {
  gint64 start = g_get_monotonic_time();
  const GraphRows *graph = read_graph(settings->paths->pdata[0], arena, error);
  if (!graph) return false;
  gint64 read_time = g_get_monotonic_time();
  g_autoptr(ReachQuery) query = reach_query_new(settings->engine, graph);
  g_autoptr(GString) text = g_string_new(NULL);
  Printer printer = {settings, query, text, .error = error};
  if (!reach_stream(query, print_pairs, &printer) || !output_write(settings->output, text, error)) return false;
  if (!settings->stats) return true;
  gint64 found_time = MAX(printer.first_pairs_time, read_time);
  fprintf(stderr, "engine: %s\nnodes: %u\nedges: %u\npairs: %" PRIu64 "\n", reach_engine_name(settings->engine),
          graph->node_count, graph->first_edge[graph->node_count], printer.pair_count);
  print_time("reading", start, read_time);
  print_time("solving", read_time, found_time);
  print_time("printing", found_time, g_get_monotonic_time());
  return true;
}

Status command_reach(int count, char **arguments, GError **error) {
  g_auto(Settings) settings;
  settings_init(&settings);
  if (!options_read_reach(count, arguments, &settings, error)) return STATUS_ERROR;
  if (settings.help) return output_print(HELP, error) ? STATUS_CLEAN : STATUS_ERROR;
  if (!output_check(settings.output, error)) return STATUS_ERROR;
  if (settings.paths->len != 1 || settings.compiler_flags->len) {
    errors_set(error, "`seep reach` takes one graph, as `seep graph` writes it, or - for standard input");
    return STATUS_ERROR;
  }
  Arena *arena = arena_new();
  bool is_done = answer(&settings, arena, error);
  arena_free(arena);
  return is_done ? STATUS_CLEAN : STATUS_ERROR;
}
