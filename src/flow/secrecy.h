// Decides which declarations are secret or public, from marks, the configuration and names.
#pragma once

#include "ir/ir.h"

#include <glib.h>

typedef enum { SECRETS_INFERRED, SECRETS_DECLARED, SECRETS_ALL } SecretsMode;

typedef struct {
  SecretsMode mode;
  // NULL-terminated lists, or NULL. Each entry is a glob for `name` or `owner::name`.
  const char *const *secret_names;
  const char *const *public_names;
} SecrecyOptions;

// Sets the label of every variable and function of the units (IrUnit).
void secrecy_label(const GPtrArray *units, const SecrecyOptions *options);
