// An edge that an instruction stands for is a step. Data that is put in an object moves with no edge of its own when
// the object is passed on, so where it is read again, the way that the object came is shown first.
#include "rules/packages/trace.h"

#include "flow/objects/cell.h"
#include "flow/objects/texts.h"

void trace_add(Solver *solver, Trace *trace, CellId cell, const char *message, bool is_essential) {
  Span span = cell_span(solver, cell);
  if (!span.path || !message) return;
  TraceStep step = {{span, message, instance_of(solver, cell)->depth}, cell};
  TraceStep *last = trace->count ? &trace->items[trace->count - 1] : NULL;
  // On a short line, one step says enough. A minified one holds the whole program.
  enum { NEAR_COLUMNS = 120 };
  bool is_near = last && last->step.span.path == span.path && last->step.span.line == span.line &&
                 MAX(span.column, last->step.span.column) - MIN(span.column, last->step.span.column) < NEAR_COLUMNS;
  if (is_near && !is_essential) return;
  if (is_near && trace->count > 1)
    *last = step;
  else
    VECTOR_PUSH(*trace, step);
}

static const char *quoted(Solver *solver, const char *words, const char *name, const char *otherwise) {
  return name && *name ? arena_printf(solver->arena, "%s `%s`", words, texts_describe(solver, name)) : otherwise;
}

static const char *field_name(const Solver *solver, CellId cell) {
  KeyId key = solver->fields.items[cell_at(solver, cell)->field].key;
  return key <= KEY_CONSTRUCTOR || key == KEY_INPUT || solver->keys.items[key].is_number ? NULL : key_text(solver, key);
}

static const char *describe_instruction(Solver *solver, const Edge *edge) {
  const IrInstruction *at = cell_instruction(solver, edge->origin);
  if (!at) return "passed on";
  const Cell *cell = cell_at(solver, edge->origin);
  switch (at->opcode) {
  case IR_RETURN: return "returned";
  case IR_WRITE: return "kept in a variable";
  case IR_READ:
  case IR_GLOBAL:
  case IR_IMPORT: return NULL;
  case IR_JOIN:
  case IR_DIVIDE:
  case IR_REMAINDER: return "joined with other data";
  case IR_GET: return quoted(solver, "read as", cell->key > KEY_ALL ? key_text(solver, cell->key) : NULL, "taken out");
  case IR_CALL:
    return quoted(solver, "passes through",
                  call_at(solver, cell->call)->method ? key_text(solver, call_at(solver, cell->call)->method) : NULL,
                  "passes through this call");
  default: return "passed on";
  }
}

static const char *describe(Solver *solver, const Edge *edge) {
  const Cell *from = cell_at(solver, edge->from), *to = cell_at(solver, edge->to);
  if (edge->crossing == CROSS_CALL || edge->crossing == CROSS_INTO_COPY)
    return quoted(solver, "passed to", instance_of(solver, edge->to)->function->name, "passed to a function");
  if (edge->crossing)
    return quoted(solver, "comes back from", instance_of(solver, edge->from)->function->name,
                  "comes back from a function");
  if (to->role == ROLE_FILE) return quoted(solver, "written to", key_text(solver, to->text), NULL);
  if (from->role == ROLE_FILE) return quoted(solver, "read from", key_text(solver, from->text), NULL);
  if (to->role == ROLE_FIELD) return quoted(solver, "stored as", field_name(solver, edge->to), "put in here");
  return describe_instruction(solver, edge);
}

static void add_edge(Solver *solver, Trace *trace, EdgeId id) {
  if (edge_at(solver, id)->origin && cell_at(solver, edge_at(solver, id)->to)->role != ROLE_CONTENT)
    trace_add(solver, trace, edge_at(solver, id)->origin, describe(solver, edge_at(solver, id)), false);
}

// Adds the edges of a shortest way from `start` to `end`, through copies of `object` alone unless that is 0.
static void add_way(Solver *solver, Trace *trace, CellId start, CellId end, ObjectId object) {
  PairMap towards = {0}; // For each cell, the edge that leaves it.
  Ids queue = {0};
  VECTOR_PUSH(queue, end);
  for (uint32_t i = 0; i < queue.count && i < LIMIT_TEXT_SEARCH && !map_get(&towards, start, 0); i++)
    EDGES_IN (id, solver, queue.items[i]) {
      const Edge *edge = edge_at(solver, id);
      bool is_way = object ? edge->kind == LINK_COPY && cell_has(solver, edge->from, object) : edge->kind != LINK_TEST;
      if (!is_way || edge->from == end || map_get(&towards, edge->from, 0)) continue;
      map_put(&towards, edge->from, 0, id);
      VECTOR_PUSH(queue, edge->from);
    }
  for (EdgeId id = map_get(&towards, start, 0); id; id = map_get(&towards, edge_at(solver, id)->to, 0))
    add_edge(solver, trace, id);
  VECTOR_FREE(queue);
  map_clear(&towards);
}

static void add_travel(Solver *solver, Trace *trace, CellId inside, CellId reader) {
  const Cell *at = cell_at(solver, inside);
  ObjectId object = at->role == ROLE_FIELD     ? solver->fields.items[at->field].object
                    : at->role == ROLE_CONTENT ? at->whole
                                               : 0;
  CellId origin = object_at(solver, object)->origin;
  // Only if the data was put in where the object was made does all of the object's way come after that.
  if (!origin || !trace->count ||
      cell_at(solver, trace->items[trace->count - 1].cell)->instance != cell_at(solver, origin)->instance)
    return;
  EDGES_IN (id, solver, reader) {
    const Edge *edge = edge_at(solver, id);
    if (edge->kind < LINK_PART || !cell_has(solver, edge->from, object)) continue;
    add_way(solver, trace, origin, edge->from, object);
    return;
  }
}

void trace_follow(Solver *solver, Trace *trace, EdgeId edge) {
  add_travel(solver, trace, edge_at(solver, edge)->from, edge_at(solver, edge)->to);
  add_edge(solver, trace, edge);
}

void trace_from(Solver *solver, Trace *trace, CellId origin, CellId cell, const char *message) {
  trace_add(solver, trace, origin, message, true);
  add_way(solver, trace, origin, cell, 0);
}
