// What the libraries of packages do: the rows of models/packages/ and of the user's configuration (docs/libraries.md).
#pragma once

#include "model/document.h"

typedef struct Libraries Libraries;

// The built-in models. Once the user's are added, they are read-only and may be shared by threads.
Libraries *libraries_new(void);
void libraries_free(Libraries *libraries);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Libraries, libraries_free)
// Adds the models in `node`, the value of the key `libraries`. The error has the line of what is wrong.
bool libraries_add(Libraries *libraries, yaml_document_t *document, yaml_node_t *node, GError **error);
