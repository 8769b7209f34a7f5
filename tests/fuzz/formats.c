// The formats that users write: graphs, through to the engine; seep.yaml and rows of models; and manifests.
#include "base/limits.h"
#include "check/config.h"
#include "input/manifest.h"
#include "reach/format.h"
#include "targets.h"

enum { MANY_NODES = 100000, WITNESSES = 8 };

// One short line may declare millions of nodes, which is allowed, and takes memory and time to match.
static bool declares_many_nodes(const char *text) {
  for (const char *at = text; (at = strstr(at, "nodes")); at++) {
    uint64_t count = g_ascii_strtoull(at + strlen("nodes"), NULL, 10);
    if (count > MANY_NODES && count <= LIMIT_GRAPH_NODES) return true;
  }
  return false;
}

static void ask_engine(const GraphRows *graph) {
  g_autoptr(ReachQuery) query = reach_query_new(NULL, graph);
  g_autoptr(GArray) pairs = reach_pairs(query);
  for (guint i = 0; i < MIN(pairs->len, WITNESSES); i++) {
    g_autoptr(GArray) path = reach_witness(query, g_array_index(pairs, ReachPair, i));
    g_assert_cmpuint(path->len, >, 0);
  }
}

void fuzz_graph(const Input *input) {
  if (!input->size || declares_many_nodes(input->text)) return;
  FILE *file = fmemopen((void *)input->text, input->size, "r");
  Arena *arena = arena_new();
  const GraphRows *graph = format_read(file, "graph", arena, NULL);
  if (graph) ask_engine(graph);
  arena_free(arena);
  fclose(file);
}

void fuzz_config(const Input *input) {
  g_autofree char *path = input_write(input, "seep.yaml");
  g_auto(Settings) settings;
  settings_init(&settings);
  g_autoptr(GError) error = NULL;
  bool is_read = config_read(path, &settings, &error);
  g_assert_true(is_read == !error);
  if (!strstr(input->text, "functions:")) return;
  Models *models = models_new();
  models_add(models, input->text, NULL);
  models_free(models);
}

static void look_up_children(const Item *item) {
  for (const Item *child = manifest_first(item); child; child = child->next) {
    if (child->key) g_assert_nonnull(manifest_child(item, child->key));
    if (child->key) manifest_get(item, child->key);
    look_up_children(child);
  }
}

void fuzz_manifest(const Input *input) {
  Arena *arena = arena_new();
  for (ManifestSyntax syntax = MANIFEST_JSON; syntax <= MANIFEST_TOML; syntax++) {
    uint32_t bad_line = 0;
    look_up_children(manifest_parse(input->text, syntax, arena, &bad_line));
    g_assert_cmpuint(bad_line, <=, input->size + 1);
  }
  arena_free(arena);
}
