// Thin accessors over libyaml's document tree.
#include "model/document.h"

#include "base/embedded.h"

#include <string.h>

static GQuark document_quark(void) { return g_quark_from_static_string("seep-model"); }

bool document_fail(GError **error, const yaml_node_t *node, const char *problem, const char *subject) {
  g_set_error(error, document_quark(), 0, "line %zu: %s `%s`", node->start_mark.line + 1, problem,
              subject ? subject : "");
  return false;
}

bool document_parse(yaml_document_t *document, const char *text, GError **error) {
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
  bool is_loaded = yaml_parser_load(&parser, document);
  if (!is_loaded) g_set_error(error, document_quark(), 0, "line %zu: %s", parser.problem_mark.line + 1, parser.problem);
  yaml_parser_delete(&parser);
  if (!is_loaded) return false;
  const yaml_node_t *root = yaml_document_get_root_node(document);
  if (root && root->type == YAML_MAPPING_NODE) return true;
  g_set_error(error, document_quark(), 0, "the document is not a mapping");
  yaml_document_delete(document);
  return false;
}

void document_parse_embedded(yaml_document_t *document, const char *name) {
  const EmbeddedFile *file = embedded_models;
  while (file->name && strcmp(file->name, name) != 0) file++;
  g_assert(file->name);
  GError *error = NULL;
  if (!document_parse(document, file->text, &error)) g_error("models/%s: %s", name, error->message);
}

const char *document_text(const yaml_node_t *node) {
  return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

yaml_node_t *document_get(yaml_document_t *document, const yaml_node_t *mapping, const char *key) {
  if (!mapping || mapping->type != YAML_MAPPING_NODE) return NULL;
  for (yaml_node_pair_t *pair = mapping->data.mapping.pairs.start; pair < mapping->data.mapping.pairs.top; pair++)
    if (g_strcmp0(document_text(yaml_document_get_node(document, pair->key)), key) == 0)
      return yaml_document_get_node(document, pair->value);
  return NULL;
}

yaml_node_t *document_item(yaml_document_t *document, yaml_node_t *node, size_t index) {
  if (!node || node->type != YAML_SEQUENCE_NODE) return index == 0 ? node : NULL;
  size_t count = (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
  return index < count ? yaml_document_get_node(document, node->data.sequence.items.start[index]) : NULL;
}
