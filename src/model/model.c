// The table of rows. Every name of every row is a key of one hash table, prefixes with their `*`. A function is looked
// up by its symbol, then by its qualified name, then by ever shorter prefixes of that name.
#include "model/model.h"

#include "base/arena.h"
#include "base/embedded.h"
#include "model/row.h"

#include <string.h>

struct Models {
  Arena *arena;
  GHashTable *rows; // Name to Model.
  GHashTable *secret_paths, *operator_scopes;
  size_t longest_prefix;
};

static bool add_name(Models *models, Model model, const yaml_node_t *node, GError **error) {
  const char *name = document_text(node);
  if (!name || !*name) return document_fail(error, node, "bad name", name);
  if (g_hash_table_contains(models->rows, name)) return document_fail(error, node, "second row for", name);
  model.name = arena_printf(models->arena, "%s", name);
  g_hash_table_insert(models->rows, (char *)model.name, arena_copy(models->arena, &model, sizeof model));
  if (g_str_has_suffix(name, "*")) models->longest_prefix = MAX(models->longest_prefix, strlen(name) - 1);
  return true;
}

static bool add_row(Models *models, Model model, yaml_document_t *document, const yaml_node_t *row, GError **error) {
  yaml_node_t *names = document_get(document, row, "name");
  if (!names) return document_fail(error, row, "a row needs", "name");
  if (!document_get(document, row, "effect")) return document_fail(error, row, "a row needs", "effect");
  for (yaml_node_pair_t *pair = row->data.mapping.pairs.start; pair < row->data.mapping.pairs.top; pair++) {
    yaml_node_t *value = yaml_document_get_node(document, pair->value);
    if (value != names && !row_set(&model, document, yaml_document_get_node(document, pair->key), value, error))
      return false;
  }
  const yaml_node_t *name = NULL;
  for (size_t i = 0; (name = document_item(document, names, i)); i++)
    if (!add_name(models, model, name, error)) return false;
  return true;
}

// Checks the keys of a file, and gathers the flags that it sets for all its rows.
static bool read_defaults(Model *defaults, yaml_document_t *document, const yaml_node_t *root, GError **error) {
  static const char *const SECTIONS[] = {"version", "functions", "secret_paths", "operator_scopes", "words", NULL};
  const char *version = document_text(document_get(document, root, "version"));
  if (g_strcmp0(version, "1") != 0) return document_fail(error, root, "unknown version", version);
  for (yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top; pair++) {
    const yaml_node_t *key = yaml_document_get_node(document, pair->key);
    const char *name = document_text(key);
    if (name && g_strv_contains(SECTIONS, name)) continue;
    if (!row_is_flag(name)) return document_fail(error, key, "unknown key", name);
    if (!row_set(defaults, document, key, yaml_document_get_node(document, pair->value), error)) return false;
  }
  return true;
}

static bool add_list(Models *models, yaml_document_t *document, const char *section, GHashTable *set, GError **error) {
  yaml_node_t *list = document_get(document, yaml_document_get_root_node(document), section);
  const yaml_node_t *item = NULL;
  for (size_t i = 0; (item = document_item(document, list, i)); i++) {
    if (!document_text(item)) return document_fail(error, item, "expected a list of texts in", section);
    g_hash_table_add(set, arena_printf(models->arena, "%s", document_text(item)));
  }
  return true;
}

static bool add_document(Models *models, yaml_document_t *document, GError **error) {
  const yaml_node_t *root = yaml_document_get_root_node(document);
  Model defaults = {0};
  if (!read_defaults(&defaults, document, root, error)) return false;
  const yaml_node_t *item = NULL;
  yaml_node_t *rows = document_get(document, root, "functions");
  for (size_t i = 0; (item = document_item(document, rows, i)); i++)
    if (!add_row(models, defaults, document, item, error)) return false;
  return add_list(models, document, "secret_paths", models->secret_paths, error) &&
         add_list(models, document, "operator_scopes", models->operator_scopes, error);
}

bool models_add(Models *models, const char *text, GError **error) {
  yaml_document_t document;
  if (!document_parse(&document, text, error)) return false;
  bool is_added = add_document(models, &document, error);
  yaml_document_delete(&document);
  return is_added;
}

void models_put(Models *models, const char *symbol, Model model) {
  model.name = arena_printf(models->arena, "%s", symbol);
  g_hash_table_insert(models->rows, (char *)model.name, arena_copy(models->arena, &model, sizeof model));
}

Models *models_new(void) {
  Models *models = g_new0(Models, 1);
  models->arena = arena_new();
  models->rows = g_hash_table_new(g_str_hash, g_str_equal);
  models->secret_paths = g_hash_table_new(g_str_hash, g_str_equal);
  models->operator_scopes = g_hash_table_new(g_str_hash, g_str_equal);
  for (const EmbeddedFile *file = embedded_models; file->name; file++) {
    GError *error = NULL;
    if (!models_add(models, file->text, &error)) g_error("models/%s: %s", file->name, error->message);
  }
  return models;
}

void models_free(Models *models) {
  if (!models) return;
  g_hash_table_unref(models->rows);
  g_hash_table_unref(models->secret_paths);
  g_hash_table_unref(models->operator_scopes);
  arena_free(models->arena);
  g_free(models);
}

static bool is_mangled(const char *symbol) { return g_str_has_prefix(symbol, "_Z"); }

static bool strip_suffix(char *text, const char *suffix) {
  if (!g_str_has_suffix(text, suffix)) return false;
  text[strlen(text) - strlen(suffix)] = 0;
  return true;
}

static const Model *find_symbol(const Models *models, const char *symbol) {
  const Model *model = g_hash_table_lookup(models->rows, symbol);
  if (model || is_mangled(symbol)) return model;
  g_autofree char *plain = g_strdup(symbol);
  if (strip_suffix(plain, "_ptds") || strip_suffix(plain, "_ptsz")) model = g_hash_table_lookup(models->rows, plain);
  if (!model && (strip_suffix(plain, "_v2") || strip_suffix(plain, "_v3")))
    model = g_hash_table_lookup(models->rows, plain);
  return model;
}

// An unqualified C++ name may be anyone's: `read`, or `cudaCheck`.
static bool applies_by_name(const Model *model, const IrFunction *function) {
  if (model->flags & MODEL_C_ONLY) return !is_mangled(function->symbol) && !function->block_count;
  if (!is_mangled(function->symbol) || strstr(model->name, "::")) return true;
  return model->flags & MODEL_OVERLOADS && !function->block_count;
}

static const Model *find_name(const Models *models, const IrFunction *function, const char *name) {
  const Model *model = g_hash_table_lookup(models->rows, name);
  if (model && applies_by_name(model, function)) return model;
  g_autofree char *prefix = g_strconcat(name, "*", NULL);
  for (size_t length = MIN(strlen(name), models->longest_prefix); length > 0; length--) {
    prefix[length] = '*';
    prefix[length + 1] = 0;
    model = g_hash_table_lookup(models->rows, prefix);
    if (model && applies_by_name(model, function)) return model;
  }
  return NULL;
}

static const Model *find_operator(const Models *models, const IrFunction *function) {
  const char *last = function->name && !function->block_count ? g_strrstr(function->name, "::") : NULL;
  if (!last) return NULL;
  g_autofree char *scope = g_strndup(function->name, (size_t)(last - function->name));
  if (!g_hash_table_contains(models->operator_scopes, scope)) return NULL;
  g_autofree char *name = g_strconcat("aten", last, NULL);
  return find_name(models, function, name);
}

const Model *models_find(const Models *models, const IrFunction *function) {
  const Model *model = find_symbol(models, function->symbol);
  if (model) return model;
  bool has_source = function->block_count || function->flags & IR_FUNCTION_NOT_COMPILED;
  if (function->kernel || (has_source && !(function->flags & IR_FUNCTION_SYSTEM))) return NULL;
  model = find_name(models, function, function->name ? function->name : function->symbol);
  return model ? model : find_operator(models, function);
}

bool models_is_per_thread(const IrFunction *function) {
  return g_str_has_suffix(function->symbol, "_ptds") || g_str_has_suffix(function->symbol, "_ptsz");
}

bool models_is_secret_path(const Models *models, const char *path) {
  return path && g_hash_table_contains(models->secret_paths, path);
}
