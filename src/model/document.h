// A YAML document, with the few accessors that the files under models/ need.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <yaml.h>

// Parses `text` into `document`, whose root must be a mapping. On success, yaml_document_delete releases it.
bool document_parse(yaml_document_t *document, const char *text, GError **error);
// Parses the built-in file of this name, which must exist and be well formed.
void document_parse_embedded(yaml_document_t *document, const char *name);
// The text of a scalar; NULL for any other node.
const char *document_text(const yaml_node_t *node);
// The value of `key` in a mapping, or NULL.
yaml_node_t *document_get(yaml_document_t *document, const yaml_node_t *mapping, const char *key);
// Item `index` of a sequence, or NULL past its end. Any other node is a sequence of itself, and NULL is an empty one.
yaml_node_t *document_item(yaml_document_t *document, yaml_node_t *node, size_t index);
// Sets `error` to `problem` and `subject`, at the node's line. Returns false.
bool document_fail(GError **error, const yaml_node_t *node, const char *problem, const char *subject);
