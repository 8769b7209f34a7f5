// The words of a stale read that crosses from one tenant to the next, and of what its remedy costs.
#include "rules/gpu/tenancy.h"
#include "rules/gpu/words.h"

static const char *verb_of(Fault fault) {
  if (fault == FAULT_STALE_RETURN) return "returned to Python";
  return fault == FAULT_STALE_COPY ? "copied out" : "read";
}

static void describe_legacy(Writer *writer, Finding *finding) {
  const Verdict *verdict = writer->verdict;
  const Legacy *legacy = verdict->legacy;
  if (legacy->origin != verdict->site && legacy->origin->stack)
    writer_add_event(writer, legacy->origin->stack, "the bytes come from this buffer");
  writer_add_event(writer, legacy->write, "an earlier tenant's call writes them here");
  g_autoptr(GString) text = g_string_new("bytes ");
  if (legacy->range.start)
    g_string_append_printf(text, "[%s, %s) ", writer_size(writer, legacy->range.start),
                           writer_size(writer, legacy->range.end));
  g_string_append_printf(text, "of %s %s %s while they still hold an earlier tenant's data", writer->name,
                         verdict->is_overtaken ? "may be" : "are", verb_of(verdict->fault));
  if (verdict->is_overtaken) g_string_append(text, ", before work on another stream has overwritten it");
  if (verdict->is_conditional) g_string_append(text, ", on some path through the kernel");
  if (legacy->example) g_string_append_printf(text, ", for example %s", legacy->example);
  finding->message = arena_printf(writer->arena, "%s", text->str);
  if (verdict->is_overtaken) return;
  finding->help = legacy->is_slot || legacy->is_shared
                      ? "read only what this call wrote, or clear each part when it passes to another tenant"
                      : arena_printf(writer->arena,
                                     "read only what this call wrote, or clear %s at the start of `%s`, which costs %s",
                                     writer->name, legacy->call->function->name, words_zeroing_cost(writer));
}

const char *words_zeroing_cost(const Writer *writer) {
  const char *size = writer_size(writer, writer->verdict->size);
  return arena_printf(writer->arena, "one more pass over %s%s for each %s", size ? size : "the buffer",
                      size ? " bytes" : "", writer->verdict->legacy ? "call" : "allocation");
}

void words_describe_tenants(Writer *writer, Finding *finding) {
  if (writer->verdict->legacy)
    describe_legacy(writer, finding);
  else if (!writer->verdict->is_overtaken)
    finding->help = arena_printf(writer->arena, "%s; clearing costs %s", finding->help, words_zeroing_cost(writer));
}
