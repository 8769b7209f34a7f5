// The lowering of each language, by the name that front/packages/language.h gives it.
#include "front/syntax/lower.h"

#include <string.h>

static const struct {
  const char *language;
  const Lowering *lowering;
} LOWERINGS[] = {
    {NULL},
};

const Lowering *lowering_find(const char *language) {
  for (unsigned i = 0; LOWERINGS[i].language; i++)
    if (strcmp(LOWERINGS[i].language, language) == 0) return LOWERINGS[i].lowering;
  return NULL;
}
