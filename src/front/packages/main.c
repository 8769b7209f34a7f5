// seep-parse, the worker that lowers the files of packages. It is the only program that has the parsers.
#include "front/syntax/answer.h"

#include <malloc.h>

// Each file's tree is freed before the next is made. By default glibc would give that memory back, and fault it in
// again.
static void keep_freed_memory(void) {
  mallopt(M_TOP_PAD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
}

int main(G_GNUC_UNUSED int count, char **arguments) {
  keep_freed_memory();
  return service_run(arguments, SANDBOX_SEALED, syntax_answer);
}
