// An object has one cell for all that lies within each depth of it, so the work is linear in the fields.
#include "flow/objects/contents.h"

#include "flow/objects/heap.h"

static CellId content_of(Solver *solver, PairMap *known, ObjectId object, uint32_t depth);

static void add_field(Solver *solver, PairMap *known, CellId field, CellId content, uint32_t depth) {
  if (!cell_at(solver, field)->first_in) return;
  cell_link(solver, LINK_DERIVE, field, content, 0);
  OBJECTS_IN (inner, solver, depth > 1 ? field : 0)
    cell_link(solver, LINK_DERIVE, content_of(solver, known, inner, depth - 1), content, 0);
}

// Functions, classes and modules are not data.
static CellId content_of(Solver *solver, PairMap *known, ObjectId object, uint32_t depth) {
  Object at = *object_at(solver, object);
  if (at.kind > OBJECT_LIST || (!at.first_field && !at.any && !at.first_parent)) return 0;
  CellId content = map_get(known, object, depth);
  if (content) return content;
  content = cell_new(solver, at.origin, ROLE_CONTENT, object);
  map_put(known, object, depth, content);
  add_field(solver, known, at.any, content, depth);
  // An instance of a class is mostly links to other machinery, so less of it counts.
  FIELDS_OF (field, solver, object)
    if (heap_is_element(solver, object, solver->fields.items[field].key) && !solver->fields.items[field].is_method)
      add_field(solver, known, solver->fields.items[field].cell, content, at.owner ? MIN(depth, 2) : depth);
  for (uint32_t parent = at.first_parent; parent; parent = solver->parents.items[parent].next) {
    ObjectId lender = solver->parents.items[parent].object;
    if (depth > 1 || object_at(solver, lender)->is_environment)
      cell_link(solver, LINK_DERIVE, content_of(solver, known, lender, MAX(depth - 1, 1)), content, 0);
  }
  return content;
}

void contents_connect(Solver *solver) {
  PairMap known = {0};
  for (EdgeId id = 1, count = solver->edges.count; id < count; id++) {
    Edge edge = *edge_at(solver, id);
    if (edge.kind < LINK_INPUT || edge.kind > LINK_WHOLE) continue;
    OBJECTS_IN (object, solver, edge.from) {
      CellId inside = edge.kind == LINK_INPUT
                          ? heap_known_field(solver, object, KEY_INPUT)
                          : content_of(solver, &known, object, edge.kind == LINK_WHOLE ? LIMIT_READ_DEPTH : 1);
      cell_link(solver, LINK_DERIVE, inside, edge.to, edge.origin);
    }
  }
  map_clear(&known);
}
