// The words of a stale read that crosses from one tenant to the next, and of what its remedy costs.
#include "rules/gpu/tenancy.h"
#include "rules/gpu/words.h"

#include <inttypes.h>

static const char *verb_of(Fault fault) {
  if (fault == FAULT_STALE_RETURN) return "returned to Python";
  return fault == FAULT_STALE_COPY ? "copied out" : "read";
}

static void append_part(const Writer *writer, GString *text) {
  Range range = writer->verdict->legacy->range;
  Term element = writer->verdict->element_size;
  int64_t size = element && term_is_constant(element) ? MAX(element->constant, 1) : 1;
  g_string_append(text, element && (term_is_constant(element) || !range.start) ? "elements" : "bytes");
  if (range.start)
    g_string_append_printf(text, " [%" PRId64 ", %" PRId64 ")", range.start->constant / size,
                           (range.end->constant + size - 1) / size);
}

// An object's owner calls its buffers by the object's name, where its methods have the field's.
static void name_field(Writer *writer) {
  const IrFunction *method = writer->verdict->legacy->call->function;
  const Site *site = writer->verdict->site;
  for (uint32_t i = 0; i < site->name_count && owner_class(method); i++) {
    if (!site->names[i].function || owner_class(site->names[i].function) != owner_class(method)) continue;
    writer->name = arena_printf(writer->arena, "`%s`", site->names[i].name);
    return;
  }
}

static void describe_legacy(Writer *writer, Finding *finding) {
  const Verdict *verdict = writer->verdict;
  const Legacy *legacy = verdict->legacy;
  name_field(writer);
  writer_add_event(writer, legacy->write, "an earlier tenant's call writes them here");
  g_autoptr(GString) text = g_string_new(NULL);
  append_part(writer, text);
  g_string_append_printf(text, " of %s %s %s%s while they still hold an earlier tenant's data", writer->name,
                         verdict->is_overtaken ? "may be" : "are", verb_of(verdict->fault),
                         legacy->is_copied ? ", through a copy," : "");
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
