// Lowers one text, and packs its unit, gaps and relative imports as an outcome.
#include "front/syntax/answer.h"

#include "front/job.h"
#include "front/syntax/lower.h"
#include "front/worker/channel.h"
#include "ir/serialize.h"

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

bool syntax_answer(int socket, G_GNUC_UNUSED char **arguments) {
  g_autoptr(GBytes) language = channel_receive(socket);
  g_autoptr(GBytes) text = language ? channel_receive(socket) : NULL;
  if (!text) return false;
  g_autoptr(Outcome) outcome = lower(g_bytes_get_data(language, NULL), text);
  g_autoptr(GBytes) packed = outcome_pack(outcome);
  return channel_send_bytes(socket, packed);
}
