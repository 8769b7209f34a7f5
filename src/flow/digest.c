// Reads the pairs that reach/ finds as flows between the ports of each function, and those flows as a Summary.
// Flows of data come from the data question. Flows that say where writes land come from the memory question, and are
// public unless the data question found them too.
#include "flow/values.h"
#include "reach/reach.h"

typedef VECTOR(Flow) Flows;

enum { LAST_BIT = 63 };

typedef struct {
  Values *values;
  GHashTable *flows;  // IrFunction to Flows; NULL to those between globals and origins, which all of the group share.
  GHashTable *stored; // The nodes that run-time data is stored through.
  GHashTable *named;  // The sinks that already have a secret, and a source: one of each is enough.
} Reader;

static void flows_free(void *data) {
  Flows *flows = data;
  VECTOR_FREE(*flows);
  g_free(flows);
}

static Flows *flows_of(Reader *reader, const IrFunction *function) {
  Flows *flows = g_hash_table_lookup(reader->flows, function);
  if (!flows) g_hash_table_insert(reader->flows, (IrFunction *)function, flows = g_new0(Flows, 1));
  return flows;
}

static bool carries_data(Port port) {
  if (port.kind == PORT_LITERAL || port.kind == PORT_RUNTIME || port.kind == PORT_ESCAPE) return false;
  return port.facet == FACET_READ;
}

static void add_pair(Reader *reader, ReachPair pair, bool is_public) {
  const Terminal *from = g_hash_table_lookup(reader->values->sources, GUINT_TO_POINTER(pair.source));
  const Terminal *to = g_hash_table_lookup(reader->values->sinks, GUINT_TO_POINTER(pair.sink));
  if (!to || (from->function && to->function && from->function != to->function)) return;
  if (carries_data(from->port) != (pair.category == QUESTION_DATA)) return;
  if (from->needs_store && !g_hash_table_contains(reader->stored, GUINT_TO_POINTER(pair.source))) return;
  bool is_origin = from->port.kind == PORT_SECRET || from->port.kind == PORT_SOURCE;
  if (is_origin &&
      !g_hash_table_add(reader->named, GUINT_TO_POINTER((pair.sink * 2) + (from->port.kind == PORT_SECRET))))
    return;
  Flows *flows = flows_of(reader, from->function ? from->function : to->function);
  VECTOR_PUSH(*flows, (Flow){from->port, to->port, is_public});
}

static void read_pairs(Reader *reader, const GraphRows *rows) {
  g_autoptr(ReachQuery) query = reach_query_new(program_engine(reader->values->program), rows);
  g_autoptr(GArray) found = reach_pairs(query);
  const ReachPair *pairs = (const void *)found->data;
  for (guint i = 0; i < found->len; i++)
    if (pairs[i].source == reader->values->runtime.index)
      g_hash_table_add(reader->stored, GUINT_TO_POINTER(pairs[i].sink));
  for (guint i = 0; i < found->len; i++) {
    bool follows_data = i > 0 && pairs[i - 1].source == pairs[i].source && pairs[i - 1].sink == pairs[i].sink;
    add_pair(reader, pairs[i], pairs[i].category == QUESTION_MEMORY && !follows_data);
  }
}

static uint64_t parameter_bit(uint32_t parameter) { return UINT64_C(1) << MIN(parameter, LAST_BIT); }

static void arrive(SummaryOutput *output, Port from) {
  switch (from.kind) {
  case PORT_PARAMETER: output->parameters |= from.facet == FACET_READ ? parameter_bit(from.parameter) : 0; break;
  case PORT_SECRET: output->secret = output->secret ? output->secret : from.subject; break;
  case PORT_SOURCE: output->source = output->source ? output->source : from.subject; break;
  case PORT_LITERAL:
  case PORT_RUNTIME:
    output->is_constant = from.kind == PORT_LITERAL && (output->is_constant || !output->is_written);
    output->is_written = true;
    break;
  default: break;
  }
}

// A parameter is kept if writes that others make later can land in it.
static bool keeps(const IrFunction *function, const Flow *flow) {
  Port from = flow->from;
  if (flow->to.kind != PORT_PARAMETER || carries_data(from) || from.kind == PORT_LITERAL || from.kind == PORT_RUNTIME)
    return false;
  if (from.kind == PORT_PARAMETER &&
      (from.parameter == flow->to.parameter || function->parameters[from.parameter].copied_size))
    return false;
  const IrParameter *parameter = &function->parameters[flow->to.parameter];
  if (from.kind == PORT_RESULT && parameter->type.kind == IR_INTEGER) return false;
  return flow->to.facet == FACET_WRITE || parameter->copied_size;
}

static void summarise_globals(Arena *arena, Digest *digest) {
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  VECTOR(const IrGlobal *) globals = {0};
  VECTOR(SummaryOutput) outputs = {0};
  for (const Flow *flow = digest->flows; flow < digest->flows + digest->flow_count; flow++) {
    bool is_store = flow->from.kind == PORT_LITERAL || flow->from.kind == PORT_RUNTIME;
    if (flow->to.kind != PORT_GLOBAL || !is_store || g_hash_table_contains(places, flow->to.subject)) continue;
    VECTOR_PUSH(globals, flow->to.subject);
    VECTOR_PUSH(outputs, (SummaryOutput){0});
    g_hash_table_insert(places, (void *)flow->to.subject, GUINT_TO_POINTER(globals.count));
  }
  SummaryOutput *arrivals = arena_copy(arena, outputs.items, outputs.count * sizeof *outputs.items);
  for (const Flow *flow = digest->flows; flow < digest->flows + digest->flow_count; flow++) {
    guint place = flow->to.kind == PORT_GLOBAL ? GPOINTER_TO_UINT(g_hash_table_lookup(places, flow->to.subject)) : 0;
    if (place) arrive(&arrivals[place - 1], flow->from);
  }
  digest->summary.global_count = globals.count;
  digest->summary.globals = arena_copy(arena, (const void *)globals.items, globals.count * sizeof *globals.items);
  digest->summary.global_outputs = arrivals;
  VECTOR_FREE(globals);
  VECTOR_FREE(outputs);
}

static void summarise(Arena *arena, const IrFunction *function, Digest *digest) {
  SummaryOutput *outputs = ARENA_NEW(arena, SummaryOutput, function->parameter_count);
  for (const Flow *flow = digest->flows; flow < digest->flows + digest->flow_count; flow++) {
    if (flow->to.kind == PORT_PARAMETER) arrive(&outputs[flow->to.parameter], flow->from);
    if (flow->to.kind == PORT_RESULT && flow->to.facet == FACET_READ) arrive(&digest->summary.result, flow->from);
    if (keeps(function, flow)) digest->summary.kept |= parameter_bit(flow->to.parameter);
  }
  digest->summary.outputs = outputs;
  summarise_globals(arena, digest);
}

void digests_add(Values *values, const GraphRows *rows, const GPtrArray *functions) {
  g_autoptr(GHashTable) flows = g_hash_table_new_full(NULL, NULL, NULL, flows_free);
  g_autoptr(GHashTable) stored = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
  Reader reader = {values, flows, stored, named};
  read_pairs(&reader, rows);
  Flows *shared = flows_of(&reader, NULL);
  for (guint i = 0; i < functions->len; i++) {
    Flows *own = flows_of(&reader, functions->pdata[i]);
    VECTOR_EACH (flow, *shared) VECTOR_PUSH(*own, *flow);
    Digest *digest = ARENA_NEW(values->lasting, Digest, 1);
    digest->flows = arena_copy(values->lasting, own->items, own->count * sizeof(Flow));
    digest->flow_count = own->count;
    summarise(values->lasting, functions->pdata[i], digest);
    g_hash_table_insert(values->digests, functions->pdata[i], digest);
  }
}
