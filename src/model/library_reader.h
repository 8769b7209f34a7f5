// What library.c and library_row.c share while they read one model.
#pragma once

#include "model/library.h"

typedef struct {
  Libraries *libraries;
  Arena *arena;
  Dialect *dialect; // NULL in a model without a language.
  yaml_document_t *document;
  GError **error;
  bool is_users;
  Categories made; // Those of its sources, sinks and files.
} ModelReader;

// Loops over a sequence, or over one node as if it were a sequence.
#define YAML_EACH(item, reader, node)                                                                                  \
  for (yaml_node_t *item = NULL, *item##_list = (node); item##_list; item##_list = NULL)                               \
    for (size_t item##_index = 0; (item = document_item((reader)->document, item##_list, item##_index)); item##_index++)

typedef bool (*EntryReader)(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, void *context);

// Calls `read` for each entry of a mapping whose keys are texts, until it fails.
bool model_read_entries(ModelReader *reader, yaml_node_t *mapping, EntryReader read, void *context);
// The text of a scalar; or NULL, with the error set.
const char *model_read_text(ModelReader *reader, yaml_node_t *node);
// The index of a scalar among the NULL-terminated `choices`; or -1, with the error set to "unknown NOUN".
int model_read_choice(ModelReader *reader, yaml_node_t *node, const char *const *choices, const char *noun);
// Adds one category, a list of them or `all` to `categories`.
bool model_read_categories(ModelReader *reader, yaml_node_t *node, Categories *categories);
// The name under `root`, which is made if it is new.
Api *model_make_api(ModelReader *reader, Api *root, const char *name);
bool model_read_row(ModelReader *reader, yaml_node_t *node);
