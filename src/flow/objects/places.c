// A place is a root among the call's own cells, and hops from there. A hop into a function makes a call of it, which
// all the places of the row's call share, so that one parameter can get both a type and data.
#include "flow/objects/places.h"

#include "flow/objects/heap.h"
#include "flow/objects/invoke.h"

// A callback has an argument for each position, and a few more for keywords and for "each parameter".
enum { CALLBACK_SLOTS = LIMIT_CALLBACK_PARAMETERS + 3 };

static void push(Ids *cells, CellId cell) {
  if (cell) VECTOR_PUSH(*cells, cell);
}

static void find_positions(const Application *application, uint32_t first, bool takes_later, Ids *cells) {
  Solver *solver = application->solver;
  CallId call = application->use.call;
  for (uint32_t i = 0, position = 0; i < call_at(solver, call)->argument_count; i++) {
    Argument argument = argument_at(solver, call, i);
    if (argument.passing == IR_BY_POSITION) {
      if (position == first || (takes_later && position > first)) push(cells, argument.cell);
      position++;
    } else if (argument.passing == PASSING_EACH ||
               (argument.passing == IR_ALL_POSITIONS && takes_later && application->keeps_lists)) {
      push(cells, argument.cell);
    } else if (argument.passing == IR_ALL_POSITIONS && (takes_later || position <= first)) {
      KeyId key = takes_later ? KEY_ALL : solver_position(solver, first - position);
      push(cells, heap_read(solver, argument.cell, key, application->origin));
    }
  }
}

// With no name, all keyword arguments.
static void find_keywords(const Application *application, const char *name, Ids *cells) {
  Solver *solver = application->solver;
  CallId call = application->use.call;
  for (uint32_t i = 0; i < call_at(solver, call)->argument_count; i++) {
    Argument argument = argument_at(solver, call, i);
    if (name ? argument.keyword && g_str_equal(key_text(solver, argument.keyword), name)
             : argument.passing == IR_BY_KEYWORD)
      push(cells, argument.cell);
    if (argument.passing == IR_ALL_KEYWORDS)
      push(cells,
           name ? heap_read(solver, argument.cell, solver_key(solver, name), application->origin) : argument.cell);
  }
}

static CellId keyword_record(const Application *application) {
  Solver *solver = application->solver;
  CallId call = application->use.call;
  CellId record = cell_temporary(solver, application->origin);
  heap_new(solver, OBJECT_RECORD, record, NULL);
  for (uint32_t i = 0; i < call_at(solver, call)->argument_count; i++) {
    Argument argument = argument_at(solver, call, i);
    if (argument.passing == IR_BY_KEYWORD)
      heap_set(solver, record, argument.keyword, argument.cell, application->origin);
    if (argument.passing == IR_ALL_KEYWORDS) heap_spread(solver, record, argument.cell);
  }
  return record;
}

static CellId position_list(const Application *application, uint32_t first) {
  Application whole = *application;
  whole.keeps_lists = true;
  Ids cells = {0};
  find_positions(&whole, first, true, &cells);
  CellId list = heap_list_of(whole.solver, cells.items, cells.count, whole.origin);
  VECTOR_FREE(cells);
  return list;
}

static CellId shared_cell(Solver *solver, const char *name, CellId origin) {
  KeyId key = solver_key(solver, name);
  if (!map_get(&solver->variables, 0, key)) {
    CellId cell = cell_new(solver, origin, (Cell){.role = ROLE_VARIABLE});
    map_put(&solver->variables, 0, key, cell);
  }
  return map_get(&solver->variables, 0, key);
}

CellId places_file(Solver *solver, Use use, CellId path, bool is_write) {
  if (!path) return 0;
  CellId data = cell_temporary(solver, call_at(solver, use.call)->origin);
  VECTOR_PUSH(solver->files, (FileAccess){path, data, is_write, use});
  return data;
}

static void find_root(const Application *application, const Place *place, bool is_write, Ids *cells) {
  Solver *solver = application->solver;
  Call call = *call_at(solver, application->use.call);
  switch (place->root) {
  case PLACE_POSITION:
  case PLACE_POSITIONS: find_positions(application, place->number, place->root == PLACE_POSITIONS, cells); break;
  case PLACE_ALL:
  case PLACE_ARGUMENTS:
    if (place->root == PLACE_ALL) push(cells, call.receiver);
    find_positions(application, 0, true, cells);
    find_keywords(application, NULL, cells);
    break;
  case PLACE_KEYWORD: find_keywords(application, place->name, cells); break;
  case PLACE_KEYWORDS: push(cells, keyword_record(application)); break;
  case PLACE_LIST: push(cells, position_list(application, place->number)); break;
  case PLACE_SELF: push(cells, call.receiver); break;
  case PLACE_CALLEE: push(cells, call.callee); break;
  case PLACE_RESULT: push(cells, place->number ? call.results[place->number] : application->result); break;
  case PLACE_SHARED: push(cells, shared_cell(solver, place->name, application->origin)); break;
  case PLACE_FILE:
    push(cells, places_file(solver, application->use, places_read_one(application, place->path), is_write));
    break;
  }
}

// The call of the function in `base`, or of its method; 0 if rows have nested too deeply.
static CallId callback_of(const Application *application, CellId base, const char *method) {
  Solver *solver = application->solver;
  CallId outer = application->use.call, known = map_get(&solver->callbacks, outer, base);
  KeyId key = method ? solver_key(solver, method) : 0;
  if (known && call_at(solver, known)->method == key && call_at(solver, known)->flags & CALL_CALLBACK) return known;
  Call call = {application->origin,
               base,
               .first_argument = solver->arguments.count,
               CALLBACK_SLOTS,
               CALL_CALLBACK | (call_at(solver, outer)->flags & CALL_LATER) |
                   (application->use.row->is_later ? CALL_LATER : 0),
               key,
               .depth = call_at(solver, outer)->depth + 1};
  if (call.depth > LIMIT_ROW_DEPTH || cell_at(solver, base)->role == ROLE_CONSTANT) return 0;
  for (uint32_t i = 0; i < CALLBACK_SLOTS; i++)
    VECTOR_PUSH(solver->arguments, (Argument){0, i < LIMIT_CALLBACK_PARAMETERS ? IR_BY_POSITION : PASSING_EACH});
  if (method) {
    call.receiver = base;
    call.callee = cell_temporary(solver, call.origin);
    call.anywhere = api_member(instance_of(solver, call.origin)->code->dialect->anywhere, method);
    heap_get_method(solver, base, key, call.callee);
  }
  CallId id = invoke_add(solver, call);
  if (!known) map_put(&solver->callbacks, outer, base, id);
  return id;
}

static CellId callback_cell(const Application *application, CallId callback, const Hop *hop) {
  Solver *solver = application->solver;
  if (!callback) return 0;
  if (hop->kind == HOP_RETURNED) return invoke_result(solver, callback, 0);
  Argument *slots = &solver->arguments.items[call_at(solver, callback)->first_argument];
  uint32_t slot = hop->kind == HOP_PARAMETERS ? LIMIT_CALLBACK_PARAMETERS : hop->number;
  if (hop->name) {
    KeyId keyword = solver_key(solver, hop->name);
    for (slot = LIMIT_CALLBACK_PARAMETERS + 1;
         slot < CALLBACK_SLOTS - 1 && slots[slot].cell && slots[slot].keyword != keyword;)
      slot++;
    slots[slot] = (Argument){slots[slot].cell, IR_BY_KEYWORD, keyword};
  }
  if (!slots[slot].cell) slots[slot].cell = cell_temporary(solver, application->origin);
  return slots[slot].cell;
}

static CellId field_cell(const Application *application, CellId base, const Hop *hop, bool is_write) {
  Solver *solver = application->solver;
  CellId origin = application->origin, key_cell = 0;
  if (cell_at(solver, base)->role == ROLE_CONSTANT) return hop->kind == HOP_ELEMENT && !is_write ? base : 0;
  if (hop->kind == HOP_KEYED) key_cell = places_read_one(application, &(Place){PLACE_POSITION, hop->number});
  KeyId key = hop->kind == HOP_FIELD ? solver_key(solver, hop->name) : is_write ? KEY_ANY : KEY_ALL;
  if (!is_write && !key_cell) return heap_read(solver, base, key, origin);
  CellId value = cell_temporary(solver, origin);
  if (key_cell)
    heap_access_keyed(solver, (KeyedAccess){base, key_cell, value, origin, is_write});
  else
    heap_set(solver, base, key, value, origin);
  return value;
}

static CellId follow(const Application *application, CellId cell, const Hop *hop, bool is_write) {
  for (; hop && cell; hop = hop->next) {
    const char *method = hop->kind == HOP_FIELD && hop->next && hop->next->kind >= HOP_PARAMETER ? hop->name : NULL;
    if (method) hop = hop->next;
    cell = hop->kind >= HOP_PARAMETER ? callback_cell(application, callback_of(application, cell, method), hop)
                                      : field_cell(application, cell, hop, is_write && !hop->next);
  }
  return cell;
}

static void find_one(const Application *application, const Place *place, bool is_write, Ids *cells) {
  uint32_t first = cells->count, kept = first;
  find_root(application, place, is_write, cells);
  for (uint32_t i = first; i < cells->count; i++) {
    CellId cell = follow(application, cells->items[i], place->hops, is_write);
    if (cell && !(is_write && cell_at(application->solver, cell)->role == ROLE_CONSTANT)) cells->items[kept++] = cell;
  }
  cells->count = kept;
}

void places_read(const Application *application, const Place *place, Ids *cells) {
  for (; place; place = place->next) find_one(application, place, false, cells);
}

void places_write(const Application *application, const Place *place, Ids *cells) {
  for (; place; place = place->next) find_one(application, place, true, cells);
}

CellId places_read_one(const Application *application, const Place *place) {
  Ids cells = {0};
  places_read(application, place, &cells);
  CellId cell = cell_merge(application->solver, application->origin, cells.items, cells.count);
  VECTOR_FREE(cells);
  return cell;
}

void places_fill(const Application *application, const Place *place, LinkKind kind, CellId from) {
  Solver *solver = application->solver;
  Ids targets = {0};
  for (; place && from; place = place->next, targets.count = 0) {
    find_one(application, place, true, &targets);
    bool is_given = kind != LINK_COPY && !place->hops && place->root <= PLACE_SELF;
    VECTOR_EACH (target, targets) {
      cell_link(solver, kind, from, *target, application->origin);
      if (is_given)
        cell_link(solver, kind, from, field_cell(application, *target, &(Hop){HOP_ELEMENT}, true), application->origin);
    }
  }
  VECTOR_FREE(targets);
}
