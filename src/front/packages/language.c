// One row for each language. input/content.c says which files are in it, and front/syntax/ lowers it.
#include "front/packages/language.h"

#include <glib.h>

static const Language LANGUAGES[] = {
    {"javascript", "javascript"},
    {"typescript", "javascript"},
    {"tsx", "javascript"},
    {"python", "python"},
    {"rust", "rust"},
    {"go", "go"},
    {"shell", "shell"},
};

const Language *language_find(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGES); i++)
    if (!g_strcmp0(LANGUAGES[i].name, name)) return &LANGUAGES[i];
  return NULL;
}
