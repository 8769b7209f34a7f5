// An object has one cell for all that lies within each depth of it, so the work is linear in the fields. The cells are
// made only for what a search backwards from the sinks comes to.
#include "flow/objects/contents.h"

#include "flow/objects/heap.h"

// Functions, classes and modules are not data.
static CellId content_of(Solver *solver, ObjectId object, uint32_t depth) {
  const Object *at = object_at(solver, object);
  if (at->kind > OBJECT_LIST || (!at->first_field && !at->any && !at->first_parent)) return 0;
  if (!map_get(&solver->contents, object, depth))
    map_put(&solver->contents, object, depth,
            cell_new(solver, at->origin, (Cell){.role = ROLE_CONTENT, .whole = object}));
  return map_get(&solver->contents, object, depth);
}

static void add_field(Solver *solver, CellId field, CellId content, uint32_t depth) {
  if (!cell_at(solver, field)->first_in && !cell_at(solver, field)->count) return;
  cell_link(solver, LINK_DERIVE, field, content, 0);
  OBJECTS_IN (inner, solver, depth > 1 ? field : 0)
    cell_link(solver, LINK_DERIVE, content_of(solver, inner, depth - 1), content, field);
}

static void fill_content(Solver *solver, CellId content) {
  ObjectId object = cell_at(solver, content)->whole;
  Object at = *object_at(solver, object);
  uint32_t depth = 1;
  while (map_get(&solver->contents, object, depth) != content) depth++;
  add_field(solver, at.any, content, depth);
  // An instance of a class is mostly links to other machinery, so less of it counts.
  FIELDS_OF (field, solver, object)
    if (heap_is_element(solver, object, solver->fields.items[field].key) && !solver->fields.items[field].is_method)
      add_field(solver, solver->fields.items[field].cell, content, at.owner ? MIN(depth, 2) : depth);
  for (uint32_t parent = at.first_parent; parent; parent = solver->parents.items[parent].next)
    cell_link(solver, LINK_DERIVE, content_of(solver, solver->parents.items[parent].object, depth), content, 0);
}

void contents_connect(Solver *solver, CellId cell) {
  if (cell_at(solver, cell)->role == ROLE_CONTENT) fill_content(solver, cell);
  EDGES_IN (id, solver, cell) {
    Edge edge = *edge_at(solver, id);
    OBJECTS_IN (object, solver, edge.kind >= LINK_INPUT && edge.kind <= LINK_WHOLE ? edge.from : 0) {
      CellId inside = edge.kind == LINK_INPUT
                          ? heap_known_field(solver, object, KEY_INPUT)
                          : content_of(solver, object, edge.kind == LINK_WHOLE ? LIMIT_READ_DEPTH : 1);
      uint32_t count = cell_at(solver, edge.from)->count;
      cell_link_guessed(solver, inside, cell, edge.origin,
                        (uint8_t)(g_bit_storage(count) - (count < LIMIT_CELL_OBJECTS)));
    }
  }
}
