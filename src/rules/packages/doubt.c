// The solver keeps every possibility, so in a large package nearly anything leads to anything, by steps that each may
// happen but hardly all together. Where a step is one of n alternatives, it costs log2(n). The other guesses have fixed
// costs, which were chosen on ordinary packages.
#include "rules/packages/doubt.h"

#include "flow/objects/cell.h"
#include "flow/objects/invoke.h"
#include "flow/objects/texts.h"

#include <math.h>

static const double FULL_CELL = 4;           // The object is one of more than a cell holds.
static const double UNKNOWN_KEY = 2;         // What was stored under an unknown key is read by name.
static const double ANY_FIELD = 0.5;         // What was stored by name is read with the other fields.
static const double INSIDE_INSTANCE = 1;     // An instance of a class is read whole.
static const double UNKNOWN_CALL = 1;        // An unknown function gives back its argument.
static const double UNKNOWN_SANITIZER = 1.5; // It does so unchanged, where the data is a request's.
static const double UNKNOWN_RENDERER = 3;    // The same, where it goes on to a page: most that make pages escape.
static const double FILTERED = 1.5;          // The variables that pass a test are the whole environment.
static const double ONLY_ARGUMENT = 4;       // An argument of a fixed command is run.
static const double MOST_CALLERS = 3;        // The most that mixing up the calls of a function costs.
static const double GUESSED_ROW = 1;         // A source is known only by a parameter's or method's name.

static const double UNSEEN_TEST = 0.5; // Request data has entered and left this many functions unchecked.
// A member of what an unknown library makes of the environment or a credential, such as a client, gives it back.
static const double PART_OF_UNKNOWN = 2.5;
enum { LONG_WAY = 8 };

static double among(uint32_t count) { return count > 1 ? log2(count) : 0; }

static double among_objects(uint32_t count) { return count >= LIMIT_CELL_OBJECTS ? FULL_CELL : among(count); }

static const Field *field_of(const Solver *solver, CellId cell) {
  return cell_at(solver, cell)->role == ROLE_FIELD ? &solver->fields.items[cell_at(solver, cell)->field] : NULL;
}

static ObjectId holder_of(const Solver *solver, CellId cell) {
  const Field *field = field_of(solver, cell);
  return field ? field->object : cell_at(solver, cell)->role == ROLE_CONTENT ? cell_at(solver, cell)->whole : 0;
}

// The objects or functions that the same instruction gives the same value to.
static uint32_t count_targets(const Solver *solver, const Edge *edge) {
  uint32_t count = 0, looked = 0, last = 0;
  EDGES_OUT (id, solver, edge->from) {
    const Edge *other = edge_at(solver, id);
    uint32_t target = other->crossing ? cell_at(solver, other->to)->instance : holder_of(solver, other->to);
    if (other->origin == edge->origin && !other->crossing == !edge->crossing && target && target != last)
      count++, last = target;
    if (++looked == LIMIT_KEY_SEARCH || count == LIMIT_CELL_OBJECTS) break;
  }
  return count;
}

static uint32_t count_callees(const Solver *solver, const Edge *edge) {
  uint32_t count = 0;
  EDGES_IN (id, solver, edge->to) count += edge_at(solver, id)->crossing && edge_at(solver, id)->origin == edge->origin;
  return count;
}

static double of_read(const Solver *solver, const Edge *edge) {
  uint32_t looked = 0;
  EDGES_IN (id, solver, edge->to) {
    if (edge_at(solver, id)->kind >= LINK_PART) return among_objects(cell_at(solver, edge_at(solver, id)->from)->count);
    if (++looked == LIMIT_KEY_SEARCH) break;
  }
  return 0;
}

static double of_move_within(const Solver *solver, const Edge *edge) {
  const Field *from = field_of(solver, edge->from), *to = field_of(solver, edge->to);
  const Object *outer = object_at(solver, holder_of(solver, edge->to));
  if (holder_of(solver, edge->from) != holder_of(solver, edge->to)) {
    if (to) return among_objects(outer->parent_count);
    // The object is in the field that `origin` is, or else is a parent.
    if (!edge->origin) return among_objects(outer->parent_count);
    return among_objects(cell_at(solver, edge->origin)->count) + (outer->owner ? INSIDE_INSTANCE : 0);
  }
  if (!to) return outer->owner ? INSIDE_INSTANCE : 0;
  if (outer->kind == OBJECT_LIST || !from) return 0;
  if (from->key == KEY_ANY) return to->key == KEY_ALL ? 0 : UNKNOWN_KEY;
  return outer->owner || outer->kind != OBJECT_RECORD ? UNKNOWN_KEY : ANY_FIELD;
}

// The call that nothing explains through which an edge leads, or NULL.
static const Call *unknown_call_of(const Solver *solver, const Edge *edge) {
  const IrInstruction *made = edge->kind == LINK_COPY ? NULL : cell_instruction(solver, edge->origin);
  if (!made || made->opcode != IR_CALL) return NULL;
  const Call *call = call_at(solver, cell_at(solver, edge->origin)->call);
  return invoke_is_unexplained(call) ? call : NULL;
}

static bool passes_unknown_call(const Solver *solver, const Edge *edge) {
  const Call *call = unknown_call_of(solver, edge);
  return call && edge->from != call->receiver;
}

// Whether an edge reads a field by name, or calls a method that nothing explains.
static bool takes_member(const Solver *solver, const Edge *edge) {
  KeyId key = edge->kind == LINK_PART ? cell_key(solver, edge->to) : 0;
  return (key >= KEY_POSITIONS && !solver->keys.items[key].is_number) ||
         (unknown_call_of(solver, edge) && !passes_unknown_call(solver, edge));
}

static bool enters_call(const Edge *edge) { return edge->crossing == CROSS_CALL || edge->crossing == CROSS_INTO_COPY; }

double doubt_of_edge(const Solver *solver, const Edge *edge) {
  if (edge->crossing) return enters_call(edge) ? among_objects(count_targets(solver, edge)) : 0;
  ObjectId from = holder_of(solver, edge->from), to = holder_of(solver, edge->to);
  if (from && to) return of_move_within(solver, edge);
  if (to) return edge->origin ? among_objects(count_targets(solver, edge)) : 0;
  return edge->guesses + (from && edge->kind == LINK_COPY ? of_read(solver, edge) : 0) +
         (passes_unknown_call(solver, edge) ? UNKNOWN_CALL : 0);
}

// Objects of one type are one meaning.
static uint32_t count_meanings(const Solver *solver, CellId cell) {
  uint32_t count = 0;
  OBJECTS_IN (object, solver, cell) {
    const Object *at = object_at(solver, object);
    bool is_new = true;
    for (uint32_t i = 0; i < object_index; i++) {
      const Object *earlier = object_at(solver, cell_object(solver, cell, i));
      is_new &= earlier->api != at->api || earlier->kind != at->kind ||
                (!at->api && (earlier->owner != at->owner || !at->owner));
    }
    count += is_new;
  }
  return count;
}

double doubt_of_mark(const Solver *solver, const Mark *mark) {
  const Call *call = call_at(solver, mark->use.call);
  uint32_t choices = MAX(count_meanings(solver, call->callee), count_meanings(solver, call->receiver));
  EDGES_IN (id, solver, call->callee ? 0 : call->origin)
    if (edge_at(solver, id)->kind >= LINK_PART)
      choices = MAX(choices, count_meanings(solver, edge_at(solver, id)->from));
  // Code often chooses between two or three libraries, as between `http` and `https`.
  return (choices >= LIMIT_CELL_OBJECTS ? FULL_CELL : among(choices / 2)) +
         (mark->use.is_guess || (mark->use.api && mark->use.api->rows[TRIGGER_PARAMETER]) ? GUESSED_ROW : 0);
}

static double among_callers(const Solver *solver, CellId cell) {
  return MIN(among(instance_at(solver, instance_of(solver, cell)->home)->caller_count), MOST_CALLERS);
}

// A download that only fills in an argument of a fixed command, as a version number does, is not what is run. If the
// command goes on to run it, the command's own code has a sink for that.
static bool is_only_argument(Solver *solver, const Mark *source, const Mark *sink) {
  if (source->category != CATEGORY_DOWNLOAD || sink->category != CATEGORY_SHELL) return false;
  bool is_argument = false;
  EDGES_IN (id, solver, sink->cell) {
    Texts texts = edge_at(solver, id)->kind == LINK_WHOLE ? texts_of(solver, edge_at(solver, id)->from) : (Texts){0};
    for (uint32_t i = 0; i < texts.count; i++) {
      const char *hole = strchr(texts.items[i], TEXT_HOLE_OPEN);
      if (hole && !memchr(texts.items[i], ' ', hole - texts.items[i])) return false;
      is_argument |= hole != NULL;
    }
  }
  return is_argument;
}

double doubt_of_flow(Solver *solver, const Mark *source, const Mark *sink, const EdgeId *path, uint32_t count) {
  double doubt = doubt_of_mark(solver, source) + doubt_of_mark(solver, sink) +
                 (is_only_argument(solver, source, sink) ? ONLY_ARGUMENT : 0);
  uint32_t open_calls = 0, crossings = 0;
  bool has_jumped = false, is_filtered = false, has_passed_unknown = false, is_part = false;
  for (uint32_t i = 0; i < count; i++) {
    const Edge *edge = edge_at(solver, path[i]);
    doubt += doubt_of_edge(solver, edge);
    is_part |= has_passed_unknown && source->category <= CATEGORY_CREDENTIAL && takes_member(solver, edge);
    has_passed_unknown |= passes_unknown_call(solver, edge);
    const IrInstruction *made = cell_instruction(solver, edge->to);
    is_filtered |= source->category == CATEGORY_ENVIRONMENT && made && made->opcode == IR_GUARD;
    crossings += edge->crossing != CROSS_NONE;
    if (enters_call(edge)) {
      open_calls++;
    } else if (edge->crossing && open_calls) {
      open_calls--;
    } else if (edge->crossing) {
      // Data that came in by a field or variable leaves for one of all the callers.
      doubt += among_objects(count_callees(solver, edge)) +
               (has_jumped && edge->crossing == CROSS_RETURN ? among_callers(solver, edge->from) : 0);
    } else if (edge_leaves_home(solver, edge)) {
      // One object or variable of a shared instance stands for those of all its calls.
      if (cell_at(solver, edge->from)->role >= ROLE_VARIABLE && !holder_of(solver, edge->to))
        doubt += among_callers(solver, edge->from);
      open_calls = 0;
      has_jumped = true;
    }
  }
  if (is_part) doubt += PART_OF_UNKNOWN;
  if (source->category == CATEGORY_REQUEST && has_passed_unknown)
    doubt += sink->category == CATEGORY_HTML ? UNKNOWN_RENDERER : UNKNOWN_SANITIZER;
  if (source->category == CATEGORY_REQUEST && crossings >= LONG_WAY) doubt += UNSEEN_TEST;
  return doubt + (is_filtered ? FILTERED : 0);
}
