// seep-unpack, the worker that reads archives. It is the only program that loads libarchive.
#include "front/unpack/answer.h"

#include <locale.h>

int main(G_GNUC_UNUSED int count, char **arguments) {
  setlocale(LC_CTYPE, "C.UTF-8");
  return service_run(arguments, SANDBOX_SEALED, unpack_answer);
}
