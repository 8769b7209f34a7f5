// The lowering of each language, by the name that front/packages/language.h gives it.
#include "front/syntax/lower.h"

#include <string.h>

extern const Lowering go_lowering, python_lowering, rust_lowering, shell_lowering;

static const struct {
  const char *language;
  const Lowering *lowering;
} LOWERINGS[] = {
    {"go", &go_lowering},
    {"python", &python_lowering},
    {"rust", &rust_lowering},
    {"shell", &shell_lowering},
    {NULL},
};

const Lowering *lowering_find(const char *language) {
  for (unsigned i = 0; LOWERINGS[i].language; i++)
    if (strcmp(LOWERINGS[i].language, language) == 0) return LOWERINGS[i].lowering;
  return NULL;
}
