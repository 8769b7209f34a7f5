// A cell holds a bounded number of objects, so each edge and watcher does bounded work, and solving is linear.
// The objects before `sent` have been passed on; an edge or watcher that comes later catches up on those.
#include "flow/objects/cell.h"

#include <string.h>

enum { SMALL_SET = 4 };

CellId cell_new(Solver *solver, CellId origin, Cell form) {
  const Cell *at = cell_at(solver, origin);
  form.instance = at->instance;
  form.index = at->index;
  VECTOR_PUSH(solver->cells, form);
  return solver->cells.count - 1;
}

CellId cell_temporary(Solver *solver, CellId origin) {
  return cell_new(solver, origin, (Cell){.role = ROLE_TEMPORARY});
}

CellId cell_constant(Solver *solver, CellId origin, const char *text) {
  return cell_new(solver, origin, (Cell){.role = ROLE_CONSTANT, .text = solver_key(solver, text)});
}

CellId cell_holding(Solver *solver, CellId origin, ObjectId object) {
  CellId cell = cell_temporary(solver, origin);
  cell_add(solver, cell, object);
  return cell;
}

CellId cell_merge(Solver *solver, CellId origin, const uint32_t *cells, uint32_t count) {
  if (count <= 1) return count ? cells[0] : 0;
  CellId merged = cell_temporary(solver, origin);
  for (uint32_t i = 0; i < count; i++) cell_link(solver, LINK_COPY, cells[i], merged, 0);
  return merged;
}

bool cell_has(const Solver *solver, CellId cell, ObjectId object) {
  const Cell *at = cell_at(solver, cell);
  const uint32_t *objects = at->count > 1 ? &solver->pool.items[at->objects] : &at->objects;
  for (uint32_t i = 0; i < at->count; i++)
    if (objects[i] == object) return true;
  return false;
}

ObjectId cell_find(const Solver *solver, CellId cell, ObjectKind kind) {
  OBJECTS_IN (object, solver, cell)
    if (object_at(solver, object)->kind == kind) return object;
  return 0;
}

static void move_objects(Solver *solver, Cell *cell, uint32_t capacity) {
  Ids *pool = &solver->pool;
  pool->items = vector_reserve(pool->items, &pool->capacity, pool->count + capacity, sizeof(uint32_t));
  memcpy(&pool->items[pool->count], cell->count > 1 ? &pool->items[cell->objects] : &cell->objects,
         cell->count * sizeof(uint32_t));
  cell->objects = pool->count;
  pool->count += capacity;
}

static bool has_room(const Solver *solver, const Cell *cell, ObjectId object) {
  if (cell->count < LIMIT_CELL_OBJECTS) return true;
  const Object *at = object_at(solver, object);
  return cell->count < LIMIT_CELL_SCARCE_OBJECTS && (at->api || at->kind == OBJECT_FUNCTION || at->is_environment);
}

void cell_add(Solver *solver, CellId id, ObjectId object) {
  if (!id || cell_has(solver, id, object)) return;
  Cell *cell = cell_at(solver, id);
  if (!has_room(solver, cell, object)) {
    solver->dropped++;
    return;
  }
  if (cell->count == 1 || cell->count == SMALL_SET)
    move_objects(solver, cell, cell->count == 1 ? SMALL_SET : LIMIT_CELL_SCARCE_OBJECTS);
  *(cell->count ? &solver->pool.items[cell->objects + cell->count] : &cell->objects) = object;
  cell->count++;
  if (cell->flags & CELL_QUEUED) return;
  if (!cell->first_out && !cell->first_watcher) {
    cell->sent = cell->count;
    return;
  }
  cell->flags |= CELL_QUEUED;
  solver_schedule(solver, STAGE_NOW, TASK_SEND, id, 0);
}

static void add_edge(Solver *solver, Edge edge) {
  if (!edge.from || !edge.to || edge.from == edge.to) return;
  Cell *from = cell_at(solver, edge.from), *to = cell_at(solver, edge.to);
  const Edge *latest = edge_at(solver, to->first_in);
  if (latest->from == edge.from && latest->kind == edge.kind && latest->origin == edge.origin && to->role != ROLE_FOLD)
    return;
  edge.next_in = to->first_in;
  edge.next_out = from->first_out;
  to->first_in = from->first_out = solver->edges.count;
  VECTOR_PUSH(solver->edges, edge);
  for (uint32_t i = 0; edge.kind == LINK_COPY && i < from->sent; i++)
    cell_add(solver, edge.to, cell_object(solver, edge.from, i));
}

void cell_link(Solver *solver, LinkKind kind, CellId from, CellId to, CellId origin) {
  add_edge(solver, (Edge){from, to, .origin = origin, .kind = kind});
}

void cell_link_guessed(Solver *solver, CellId from, CellId to, CellId origin, uint8_t guesses) {
  add_edge(solver, (Edge){from, to, .origin = origin, .kind = LINK_DERIVE, .guesses = guesses});
}

void cell_link_across(Solver *solver, Crossing crossing, CellId from, CellId to, CellId site) {
  add_edge(solver, (Edge){from, to, .origin = site, .kind = LINK_COPY, .crossing = crossing});
}

void cell_watch(Solver *solver, CellId id, Watcher watcher) {
  Cell *cell = cell_at(solver, id);
  if (!id || cell->role == ROLE_CONSTANT) return;
  watcher.next = cell->first_watcher;
  cell->first_watcher = solver->watchers.count;
  VECTOR_PUSH(solver->watchers, watcher);
  for (uint32_t i = 0; i < cell->sent; i++)
    solver_schedule(solver, STAGE_NOW, TASK_FIRE, cell->first_watcher, cell_object(solver, id, i));
}

void cell_send(Solver *solver, CellId id) {
  Cell *cell = cell_at(solver, id);
  uint32_t first = cell->sent, end = cell->sent = cell->count;
  cell->flags &= ~CELL_QUEUED;
  EDGES_OUT (edge, solver, id) {
    solver->steps++;
    for (uint32_t i = first; edge_at(solver, edge)->kind == LINK_COPY && i < end; i++)
      cell_add(solver, edge_at(solver, edge)->to, cell_object(solver, id, i));
  }
  for (uint32_t watcher = cell->first_watcher; watcher; watcher = solver->watchers.items[watcher].next)
    for (uint32_t i = first; i < end; i++)
      solver_schedule(solver, STAGE_NOW, TASK_FIRE, watcher, cell_object(solver, id, i));
}

EdgeId cell_edge(const Solver *solver, CellId from, CellId to, CellId site) {
  EDGES_IN (edge, solver, to)
    if (edge_at(solver, edge)->from == from && edge_at(solver, edge)->kind != LINK_TEST &&
        (!site || edge_at(solver, edge)->origin == site))
      return edge;
  return 0;
}

const IrInstruction *cell_instruction(const Solver *solver, CellId id) {
  const Cell *cell = cell_at(solver, id);
  const Instance *instance = instance_at(solver, cell->instance);
  bool is_own =
      id && cell->index != IR_NONE && id == instance->base + instance->function->parameter_count + cell->index;
  return is_own ? &instance->function->instructions[cell->index] : NULL;
}

KeyId cell_key(const Solver *solver, CellId id) {
  const IrInstruction *made = cell_instruction(solver, id);
  return (made ? made->opcode == IR_GET : cell_at(solver, id)->role == ROLE_TEMPORARY) ? cell_at(solver, id)->key : 0;
}

Span cell_span(const Solver *solver, CellId id) {
  const Cell *cell = cell_at(solver, id);
  const IrFunction *function = instance_at(solver, cell->instance)->function;
  return !function ? (Span){0} : cell->index == IR_NONE ? function->span : function->instructions[cell->index].span;
}

void cell_operands(const Solver *solver, CellId cell, Ids *operands) {
  uint32_t first = operands->count;
  EDGES_IN (edge, solver, cell) VECTOR_PUSH(*operands, edge_at(solver, edge)->from);
  for (uint32_t last = operands->count; first + 1 < last; first++) {
    uint32_t moved = operands->items[--last];
    operands->items[last] = operands->items[first];
    operands->items[first] = moved;
  }
}

static void visit(Solver *solver, CellId cell, Ids *found) {
  if (cell_at(solver, cell)->flags & CELL_VISITED) return;
  cell_at(solver, cell)->flags |= CELL_VISITED;
  VECTOR_PUSH(*found, cell);
}

bool cell_search(Solver *solver, CellId start, Direction direction, uint32_t limit, Ids *found) {
  found->count = 0;
  visit(solver, start, found);
  bool is_forward = direction == SEARCH_FORWARD;
  uint64_t effort = 0, allowed = (uint64_t)limit * 4;
  for (uint32_t i = 0; i < found->count && found->count <= limit; i++) {
    const Cell *cell = cell_at(solver, found->items[i]);
    for (EdgeId id = is_forward ? cell->first_out : cell->first_in; id && effort++ < allowed;) {
      const Edge *edge = edge_at(solver, id);
      if (direction == SEARCH_COPIES_BACK ? edge->kind == LINK_COPY : edge->kind != LINK_TEST)
        visit(solver, is_forward ? edge->to : edge->from, found);
      id = is_forward ? edge->next_out : edge->next_in;
    }
  }
  VECTOR_EACH (cell, *found) cell_at(solver, *cell)->flags &= ~CELL_VISITED;
  return found->count <= limit && effort <= allowed;
}
