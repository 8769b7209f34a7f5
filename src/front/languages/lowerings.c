// The lowering of each language, by the name that front/packages/language.h gives it.
#include "front/syntax/lower.h"

#include <string.h>

extern const Lowering go_lowering, javascript_lowering, python_lowering, rust_lowering, shell_lowering, tsx_lowering,
    typescript_lowering;

static const struct {
  const char *language;
  const Lowering *lowering;
} LOWERINGS[] = {
    {"go", &go_lowering},
    {"javascript", &javascript_lowering},
    {"python", &python_lowering},
    {"rust", &rust_lowering},
    {"shell", &shell_lowering},
    {"tsx", &tsx_lowering},
    {"typescript", &typescript_lowering},
};

const Lowering *lowering_find(const char *language) {
  for (unsigned i = 0; i < G_N_ELEMENTS(LOWERINGS); i++)
    if (strcmp(LOWERINGS[i].language, language) == 0) return LOWERINGS[i].lowering;
  return NULL;
}
