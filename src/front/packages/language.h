// The languages of packages. All that the analysis knows of one is the name of its model.
#pragma once

typedef struct {
  const char *name;  // "javascript", "typescript", "tsx", "python", "rust", "go" or "shell".
  const char *model; // The `language` of the models that describe its libraries.
} Language;

// The language of this name, or NULL.
const Language *language_find(const char *name);
