// Reads one row of a model file.
#pragma once

#include "model/document.h"
#include "model/model.h"

// Applies one key of a row, other than `name`, to `model`. False with `error` for an unknown key or a bad value.
bool row_set(Model *model, yaml_document_t *document, const yaml_node_t *key, yaml_node_t *value, GError **error);
// Whether `key` is one of a row's boolean keys, which a file may also set for all its rows.
bool row_is_flag(const char *key);
