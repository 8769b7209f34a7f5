// seep-parse, the worker that lowers the files of packages. It answers requests on its standard input until that
// closes, and opens no file. It is the only program that has the parsers.
#include "front/packages/worker.h"
#include "front/syntax/lower.h"
#include "ir/serialize.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { ARGUMENT_SECONDS = 1, ARGUMENT_MEGABYTES, ARGUMENT_COUNT };

static void add_relative_imports(const IrFunction *function, Outcome *outcome) {
  for (uint32_t i = 0; function && i < function->instruction_count; i++) {
    const IrInstruction *instruction = &function->instructions[i];
    const IrConstant *name = instruction->opcode == IR_IMPORT ? ir_constant(function, instruction->operands[0]) : NULL;
    if (name && name->kind == IR_CONSTANT_TEXT && *name->text == '.') outcome_add_input(outcome, name->text);
  }
}

// A lone CR ends a line, and so a comment, for Python, Node and the report, but not for the parsers.
static char *with_plain_line_ends(GBytes *text, size_t *size) {
  *size = g_bytes_get_size(text);
  char *copy = g_memdup2(g_bytes_get_data(text, NULL), *size + 1);
  for (char *next = copy; (next = memchr(next, '\r', (size_t)(copy + *size - next))); next++)
    if (next[1] != '\n') *next = '\n';
  return copy;
}

static Outcome *lower(const char *language, GBytes *text) {
  Outcome *outcome = outcome_new();
  const Lowering *lowering = lowering_find(language);
  if (!lowering) {
    outcome_add_file_gap(outcome, "", "the worker does not know its language",
                         "build seep and seep-parse again, together");
    return outcome;
  }
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
  Report *gaps = report_new();
  size_t size = 0;
  g_autofree char *bytes = with_plain_line_ends(text, &size);
  const IrUnit *unit = syntax_lower(lowering, "", bytes, size, arena, strings, gaps);
  if (unit) g_ptr_array_add(outcome->units, ir_serialize(unit));
  for (uint32_t i = 0; unit && i < unit->symbol_count; i++) add_relative_imports(unit->symbols[i].function, outcome);
  ReportContents contents = report_contents(gaps);
  for (const Gap *gap = contents.gaps; gap < contents.gaps + contents.gap_count; gap++)
    outcome_add_remark(outcome,
                       (Remark){NULL, gap->scope, NULL, gap->span.line, gap->function, gap->cause, gap->remedy});
  report_free(gaps);
  arena_free(arena);
  return outcome;
}

static bool answer(unsigned seconds) {
  g_autoptr(GBytes) language = message_receive(STDIN_FILENO);
  g_autoptr(GBytes) text = language ? message_receive(STDIN_FILENO) : NULL;
  if (!text) return false;
  alarm(seconds);
  g_autoptr(Outcome) outcome = lower(g_bytes_get_data(language, NULL), text);
  alarm(0);
  g_autoptr(GBytes) packed = outcome_pack(outcome);
  return message_send(STDIN_FILENO, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
}

// Each file's tree is freed before the next is made. By default glibc would give that memory back, and fault it in
// again.
static void keep_freed_memory(void) {
  mallopt(M_TOP_PAD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
}

int main(int count, char **arguments) {
  keep_freed_memory();
  if (count != ARGUMENT_COUNT) {
    fputs("seep-parse is started by seep; run `seep check` instead\n", stderr);
    return 2;
  }
  signal(SIGALRM, SIG_DFL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#if !defined(__SANITIZE_ADDRESS__) // The sanitizer's shadow memory passes any limit.
  rlim_t bytes = (rlim_t)strtoul(arguments[ARGUMENT_MEGABYTES], NULL, 10) << 20;
  if (bytes) setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
#endif
  while (answer((unsigned)strtoul(arguments[ARGUMENT_SECONDS], NULL, 10))) continue;
  return 0;
}
