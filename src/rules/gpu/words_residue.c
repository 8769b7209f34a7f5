// The words of the residue rules: why a secret is still there, and how to wipe it.
#include "rules/gpu/words.h"

typedef enum {
  REASON_NO_WIPE,
  REASON_PARTIAL,
  REASON_SKIPPED,
  REASON_REWRITTEN,
  REASON_UNORDERED,
  REASON_NEVER_RELEASED,
  REASON_REMOVABLE
} Reason;

static const char *const reason_names[] = {
    [REASON_NO_WIPE] = "no-wipe",          [REASON_PARTIAL] = "partial-wipe",
    [REASON_SKIPPED] = "path-skips-wipe",  [REASON_REWRITTEN] = "written-after-wipe",
    [REASON_UNORDERED] = "unordered-wipe", [REASON_NEVER_RELEASED] = "never-released",
    [REASON_REMOVABLE] = "removable-wipe"};

typedef struct {
  Reason reason;
  const Event *wipe; // The one that the reason speaks of.
} Cause;

static const char *origin_text(const Writer *writer, const Origin *origin) {
  switch (origin->kind) {
  case ORIGIN_NAME: return arena_printf(writer->arena, "gets data from `%s`: secret, by its name", origin->name);
  case ORIGIN_DECLARED:
    return arena_printf(writer->arena, "gets data from `%s`, which is declared secret", origin->name);
  case ORIGIN_SOURCE: return arena_printf(writer->arena, "gets secret data from `%s`", origin->name);
  case ORIGIN_WIPE:
    return arena_printf(writer->arena, "gets data that is secret, since line %u tries to wipe it", origin->span.line);
  default: return "gets run-time data, all of which counts as secret";
  }
}

static const char *wipe_text(const Writer *writer, Cause cause) {
  const Verdict *verdict = writer->verdict;
  if (cause.reason == REASON_REMOVABLE) return "nothing reads the array after this wipe, so a compiler may remove it";
  if (verdict->is_overtaken) return "wiped here, but nothing makes the release wait for it";
  if (cause.reason == REASON_UNORDERED) return "this wipe may run before that write: nothing orders them";
  if (cause.reason == REASON_REWRITTEN) return "wiped here, but written again afterwards";
  if (cause.reason == REASON_SKIPPED) return "this wipe is not on the path";
  Terms *terms = writer->machine->terms;
  Range range = cause.wipe->range;
  Term bytes = term_subtract(terms, range.end, range.start);
  const char *size = range.pitch ? NULL : writer_size(writer, bytes);
  if (!size) return "wipes only a part";
  Term ratio = term_divide_exactly(terms, verdict->size, bytes);
  bool is_count = cause.wipe->counts_bytes && ratio && term_is_constant(ratio) && ratio->constant > 1 &&
                  ratio->constant <= 16 && term_equals(range.start, 0);
  if (is_count && !term_equals(bytes, 8))
    return arena_printf(writer->arena, "wipes %s bytes: the length is in bytes, not elements", size);
  const char *start = term_equals(range.start, 0) ? NULL : writer_size(writer, range.start);
  return start ? arena_printf(writer->arena, "wipes %s bytes from offset %s", size, start)
               : arena_printf(writer->arena, "wipes %s bytes", size);
}

static Cause cause_of(const Writer *writer) {
  const Verdict *verdict = writer->verdict;
  const Piece *piece = &verdict->piece;
  Cause cause = {.wipe = verdict->is_overtaken ? piece->write : piece->wipe};
  if (verdict->fault == FAULT_LOCAL && !piece->value.secret) {
    cause.reason = REASON_REMOVABLE;
    cause.wipe = piece->write;
  } else if (verdict->is_overtaken || piece->flags & PIECE_UNORDERED) {
    cause.reason = REASON_UNORDERED;
  } else if (piece->wipe) {
    cause.reason = piece->flags & PIECE_REWRITTEN ? REASON_REWRITTEN : REASON_PARTIAL;
  } else {
    const void *key = verdict->site->global ? (const void *)verdict->site->global : verdict->site->variable;
    cause.wipe = verdict->skipped
                     ? verdict->skipped
                     : g_hash_table_lookup(writer->machine->wiped_sites, verdict->obtained ? verdict->obtained : key);
    cause.reason = cause.wipe ? REASON_SKIPPED : REASON_NO_WIPE;
  }
  if (verdict->fault == FAULT_ABANDONED && !piece->wipe && !cause.wipe) cause.reason = REASON_NEVER_RELEASED;
  return cause;
}

static const char *residue_help(const Writer *writer, Cause cause) {
  const Verdict *verdict = writer->verdict;
  const char *size = writer_size(writer, verdict->size);
  const char *all = size ? arena_printf(writer->arena, "all %s bytes", size) : "all of it";
  Family family = verdict->site->family;
  if (verdict->fault == FAULT_SHARED)
    return arena_printf(writer->arena, "after a __syncthreads() that every thread reaches, have the block overwrite %s",
                        all);
  if (verdict->fault == FAULT_LOCAL)
    return arena_printf(writer->arena, "before each return, overwrite %s through a volatile pointer", all);
  if (cause.reason == REASON_UNORDERED)
    return "put the last write, the wipe and the release on one stream, or synchronise between them";
  if (verdict->fault == FAULT_SYMBOL)
    return arena_printf(writer->arena, "copy zeros over %s with cudaMemcpyToSymbol once the last kernel has used it",
                        all);
  if (cause.reason == REASON_SKIPPED)
    return "wipe where the buffer is released, in a destructor or under one cleanup label, so that every path does";
  const char *means = "cudaMemset";
  if (family == FAMILY_PINNED) means = "explicit_bzero";
  if (family == FAMILY_ORDERED) means = "cudaMemsetAsync on the freeing stream";
  if (family == FAMILY_ARRAY || family == FAMILY_MIPMAP) means = "a copy of zeros";
  return arena_printf(writer->arena, "wipe %s with %s after the last use%s", all, means,
                      verdict->fault == FAULT_ABANDONED ? ", then release it" : " and before the release");
}

static const char *residue_message(const Writer *writer, Cause cause) {
  const Verdict *verdict = writer->verdict;
  static const char *const verbs[] = {[FAULT_RELEASED] = "is freed",
                                      [FAULT_HANDED_BACK] = "goes back to its pool",
                                      [FAULT_ABANDONED] = "is abandoned",
                                      [FAULT_SYMBOL] = "is left behind",
                                      [FAULT_SHARED] = "is left in shared memory",
                                      [FAULT_LOCAL] = "is left in local memory"};
  const char *verb = verbs[verdict->fault];
  const char *size = writer_size(writer, verdict->size);
  const char *left = verdict->example ? NULL : writer_size(writer, verdict->left);
  if (cause.reason == REASON_UNORDERED)
    return arena_printf(writer->arena, "%s %s after a wipe that may not have cleared its secret", writer->name, verb);
  if (size && verdict->left == verdict->size)
    return arena_printf(writer->arena, "%s %s with all its %s bytes still holding a secret", writer->name, verb, size);
  if (size && left)
    return arena_printf(writer->arena, "%s %s with %s of its %s bytes still holding a secret", writer->name, verb, left,
                        size);
  if (verdict->example)
    return arena_printf(writer->arena, "%s %s with some bytes still holding a secret, for example when %s",
                        writer->name, verb, verdict->example);
  return arena_printf(writer->arena, "%s %s while it still holds a secret", writer->name, verb);
}

static void add_residue_steps(Writer *writer, Cause cause) {
  const Verdict *verdict = writer->verdict;
  bool wipe_is_first = cause.reason == REASON_REWRITTEN;
  if (wipe_is_first) writer_add_event(writer, cause.wipe->stack, wipe_text(writer, cause));
  if (verdict->piece.value.secret)
    writer_add_event(writer, verdict->piece.write->stack, origin_text(writer, verdict->piece.value.secret));
  if (verdict->failure) writer_add_event(writer, verdict->failure, "on this path, this call fails");
  if (cause.wipe && !wipe_is_first) writer_add_event(writer, cause.wipe->stack, wipe_text(writer, cause));
}

void words_describe_residue(Writer *writer, Finding *finding) {
  static const RuleId rules[] = {
      [FAULT_SYMBOL] = RULE_RESIDUE_SYMBOL, [FAULT_SHARED] = RULE_RESIDUE_SHARED, [FAULT_LOCAL] = RULE_RESIDUE_LOCAL};
  Fault fault = writer->verdict->fault;
  Cause cause = cause_of(writer);
  add_residue_steps(writer, cause);
  finding->rule = fault >= FAULT_SYMBOL ? rules[fault] : RULE_RESIDUE_BUFFER;
  finding->reason = reason_names[cause.reason];
  finding->message = residue_message(writer, cause);
  finding->help = arena_printf(writer->arena, "%s; or try `seep fix`", residue_help(writer, cause));
}

void words_describe_registers(Writer *writer, Finding *finding) {
  const IrFunction *kernel = writer->verdict->stack->function;
  const GpuOptions *options = writer->machine->study->options;
  uint32_t spilled = options->spill_bytes && kernel->flags & IR_FUNCTION_KERNEL
                         ? options->spill_bytes(options->spill_context, kernel)
                         : IR_NONE;
  const char *spill = spilled == IR_NONE
                          ? ""
                          : arena_printf(writer->arena, ", and spills %u bytes of registers to local memory", spilled);
  writer_add_step(writer, kernel->span, 0, "in this kernel");
  writer_add_event(writer, writer->verdict->piece.write->stack,
                   origin_text(writer, writer->verdict->piece.value.secret));
  *finding = (Finding){RULE_RESIDUE_REGISTER, LEVEL_NOTE, kernel->span, .function = kernel->name,
                       .fault = arena_printf(writer->arena, "%s:%u", kernel->span.path, kernel->span.line)};
  finding->message = arena_printf(writer->arena, "`%s` holds a secret in registers%s", kernel->name,
                                  spilled ? spill : ", and spills none of them");
  finding->help = "source code cannot clear registers or their spills; keep spills small, and do not share the GPU "
                  "with untrusted code";
}
