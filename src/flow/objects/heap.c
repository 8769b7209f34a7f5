// A field's cell gathers all that a read of it can give: what was stored under its key or an unknown one, and what the
// object's parents have. So a read is one edge for each object. A value that nothing is known of gets an object when
// something is stored in it.
#include "flow/objects/heap.h"

#include "flow/objects/environment.h"
#include "flow/objects/invoke.h"
#include "flow/objects/rows.h"
#include "flow/objects/texts.h"

ObjectId heap_new(Solver *solver, ObjectKind kind, CellId cell, const Api *type) {
  VECTOR_PUSH(solver->objects, (Object){kind, .origin = cell, .api = type});
  cell_add(solver, cell, solver->objects.count - 1);
  return solver->objects.count - 1;
}

ObjectId heap_new_list(Solver *solver, CellId cell) {
  const Api *type = api_member(instance_of(solver, cell)->code->dialect->globals, "list");
  return heap_new(solver, OBJECT_LIST, cell, type && type->members ? type : NULL);
}

CellId heap_list_of(Solver *solver, const CellId *elements, uint32_t count, CellId origin) {
  CellId cell = cell_temporary(solver, origin);
  ObjectId list = heap_new_list(solver, cell);
  for (uint32_t i = 0; i < count; i++)
    cell_link(solver, LINK_COPY, elements[i], heap_field(solver, list, solver_position(solver, i)), origin);
  return cell;
}

ObjectId heap_name(Solver *solver, const Api *api, CellId origin) {
  ObjectId object = GPOINTER_TO_UINT(g_hash_table_lookup(solver->name_objects, api));
  if (!object)
    g_hash_table_insert(solver->name_objects, (void *)api,
                        GUINT_TO_POINTER(object = heap_new(solver, OBJECT_NAME, cell_temporary(solver, origin), api)));
  return object;
}

static bool is_class(const Object *object) { return object->kind == OBJECT_CLASS || object->kind == OBJECT_INTERFACE; }

bool heap_is_element(const Solver *solver, ObjectId object, KeyId key) {
  if (key_text(solver, key)[0] == '#' || key == KEY_PROTOTYPE) return false;
  return object_at(solver, object)->kind != OBJECT_LIST || solver->keys.items[key].is_number;
}

static bool takes_unknown_keys(const Solver *solver, ObjectId object, KeyId key) {
  return heap_is_element(solver, object, key) && !solver->keys.items[key].is_builtin_method && key != KEY_INPUT &&
         !object_at(solver, object)->is_environment;
}

static CellId new_field_cell(Solver *solver, ObjectId object, KeyId key, uint32_t next) {
  CellId cell =
      cell_new(solver, object_at(solver, object)->origin, (Cell){.role = ROLE_FIELD, .field = solver->fields.count});
  VECTOR_PUSH(solver->fields, (Field){object, key, cell, next});
  return cell;
}

static CellId any_field(Solver *solver, ObjectId object) {
  if (object_at(solver, object)->any) return object_at(solver, object)->any;
  CellId any = new_field_cell(solver, object, KEY_ANY, 0);
  object_at(solver, object)->any = any;
  FIELDS_OF (field, solver, object)
    if (takes_unknown_keys(solver, object, solver->fields.items[field].key) && !solver->fields.items[field].is_own)
      cell_link(solver, LINK_COPY, any, solver->fields.items[field].cell, 0);
  cell_link(solver, LINK_COPY, any, object_at(solver, object)->all, 0);
  return any;
}

static void inherit_from_parents(Solver *solver, ObjectId object, CellId field) {
  for (uint32_t parent = object_at(solver, object)->first_parent; parent; parent = solver->parents.items[parent].next)
    solver_schedule(solver, STAGE_NOW, TASK_INHERIT, cell_at(solver, field)->field,
                    solver->parents.items[parent].object);
}

static CellId all_fields(Solver *solver, ObjectId object) {
  if (object_at(solver, object)->all) return object_at(solver, object)->all;
  CellId all = new_field_cell(solver, object, KEY_ALL, 0);
  object_at(solver, object)->all = all;
  FIELDS_OF (field, solver, object)
    if (heap_is_element(solver, object, solver->fields.items[field].key) && !solver->fields.items[field].is_method)
      cell_link(solver, LINK_COPY, solver->fields.items[field].cell, all, 0);
  cell_link(solver, LINK_COPY, object_at(solver, object)->any, all, 0);
  inherit_from_parents(solver, object, all);
  return all;
}

CellId heap_known_field(const Solver *solver, ObjectId object, KeyId key) {
  if (key == KEY_ANY || key == KEY_ALL)
    return key == KEY_ANY ? object_at(solver, object)->any : object_at(solver, object)->all;
  return map_get(&solver->field_ids, object, key);
}

static void add_prototype(Solver *solver, ObjectId object, CellId cell) {
  if (is_class(object_at(solver, object))) cell_add(solver, cell, object);
  if (object_at(solver, object)->kind != OBJECT_FUNCTION) return;
  ObjectId prototype = heap_new(solver, OBJECT_CLASS, cell, NULL);
  object_at(solver, prototype)->owner = object;
}

static CellId named_field(Solver *solver, ObjectId object, KeyId key, bool is_method) {
  CellId cell = map_get(&solver->field_ids, object, key);
  if (cell) return cell;
  cell = new_field_cell(solver, object, key, object_at(solver, object)->first_field);
  map_put(&solver->field_ids, object, key, cell);
  Object *at = object_at(solver, object);
  at->first_field = solver->fields.count - 1;
  is_method &= at->owner || at->api; // In a plain record, a function is an element like any other.
  solver->fields.items[at->first_field].is_method = is_method;
  if (takes_unknown_keys(solver, object, key)) cell_link(solver, LINK_COPY, at->any, cell, 0);
  if (heap_is_element(solver, object, key) && !is_method) cell_link(solver, LINK_COPY, cell, at->all, 0);
  if (key == KEY_PROTOTYPE)
    add_prototype(solver, object, cell);
  else if (key != KEY_INSTANCES)
    inherit_from_parents(solver, object, cell);
  return cell;
}

CellId heap_field(Solver *solver, ObjectId object, KeyId key) {
  if (key == KEY_ANY) return any_field(solver, object);
  return key == KEY_ALL ? all_fields(solver, object) : named_field(solver, object, key, false);
}

void heap_read_name(Solver *solver, const Api *api, ObjectId holder, CellId into) {
  if (api->rows[TRIGGER_VALUE])
    rows_apply_to_value(solver, api, TRIGGER_VALUE, holder ? cell_holding(solver, into, holder) : 0, 0, into);
  if (!api->rows[TRIGGER_VALUE] || api->rows[TRIGGER_CALL]) cell_add(solver, into, heap_name(solver, api, into));
}

// A row says what this field is, so it is no longer taken to be any part of the value that it is read from.
static void cut_from_base(Solver *solver, CellId into, ObjectId object) {
  EDGES_IN (id, solver, into) {
    Edge *edge = edge_at(solver, id);
    if (edge->kind == LINK_PART && cell_object(solver, edge->from, 0) == object) edge->kind = LINK_TEST;
  }
}

static void read_field(Solver *solver, ObjectId object, KeyId key, CellId into, CellId origin, bool is_method) {
  const Object *at = object_at(solver, object);
  if (key == KEY_ALL || key == KEY_KEYS) {
    bool skips_names = key == KEY_KEYS && at->kind == OBJECT_RECORD && !at->api && !at->owner && !at->first_parent;
    if (at->owner || heap_known_field(solver, object, KEY_YIELDED))
      read_field(solver, object, KEY_YIELDED, into, origin, false);
    cell_link(solver, LINK_COPY, (skips_names ? any_field : all_fields)(solver, object), into, origin);
    return;
  }
  const Api *member = at->api ? api_member(at->api, key_text(solver, key)) : NULL;
  if (at->api && !member && is_method) member = api_member(at->api, "*");
  if (at->is_environment && !member && !is_method) environment_read(solver, key_text(solver, key), into);
  if (member && member->rows[TRIGGER_VALUE]) cut_from_base(solver, into, object);
  if (member) heap_read_name(solver, member, object, into);
  if (is_method && (member || object_at(solver, object)->kind == OBJECT_LIST)) return;
  cell_link(solver, LINK_COPY, named_field(solver, object, key, is_method), into, origin);
}

void heap_inherit_field(Solver *solver, uint32_t index, ObjectId parent) {
  Field field = solver->fields.items[index];
  if (field.is_own ||
      (field.key == KEY_ALL && is_class(object_at(solver, parent)) && !is_class(object_at(solver, field.object))))
    return;
  read_field(solver, parent, field.key, field.cell, 0, field.is_method);
}

void heap_inherit(Solver *solver, ObjectId object, ObjectId parent) {
  Object *at = object_at(solver, object);
  if (object == parent || at->kind == OBJECT_NAME) return;
  for (uint32_t known = at->first_parent; known; known = solver->parents.items[known].next)
    if (solver->parents.items[known].object == parent) return;
  // A module may gather many others. Any other object with many parents is a blur of several.
  if (at->parent_count >= (at->kind == OBJECT_MODULE ? LIMIT_PARENTS : LIMIT_CELL_OBJECTS)) {
    solver->dropped++;
    return;
  }
  at->parent_count++;
  at->shows_environment |= object_at(solver, parent)->shows_environment;
  VECTOR_PUSH(solver->parents, (Parent){parent, at->first_parent});
  at->first_parent = solver->parents.count - 1;
  FIELDS_OF (field, solver, object)
    if (solver->fields.items[field].key != KEY_INSTANCES && solver->fields.items[field].key != KEY_PROTOTYPE)
      solver_schedule(solver, STAGE_NOW, TASK_INHERIT, field, parent);
  if (at->all) solver_schedule(solver, STAGE_NOW, TASK_INHERIT, cell_at(solver, at->all)->field, parent);
  if (is_class(at) && is_class(object_at(solver, parent)))
    cell_link(solver, LINK_COPY, heap_field(solver, object, KEY_INSTANCES), heap_field(solver, parent, KEY_INSTANCES),
              0);
}

static void adopt(Solver *solver, ObjectId object, ObjectId of_class) {
  if (object_at(solver, of_class)->kind == OBJECT_NAME) {
    object_at(solver, object)->api = object_at(solver, of_class)->api;
    heap_inherit(solver, object, of_class);
    return;
  }
  object_at(solver, object)->owner = of_class;
  cell_add(solver, heap_field(solver, of_class, KEY_INSTANCES), object);
  if (is_class(object_at(solver, of_class)))
    heap_inherit(solver, object, of_class);
  else
    cell_watch(solver, heap_field(solver, of_class, KEY_PROTOTYPE), (Watcher){WATCH_LEND, object});
}

ObjectId heap_instantiate(Solver *solver, ObjectId of_class, CellId cell) {
  ObjectId object = heap_new(solver, OBJECT_RECORD, cell, NULL);
  adopt(solver, object, of_class);
  return object;
}

void heap_get(Solver *solver, CellId base, KeyId key, CellId into, CellId origin) {
  cell_link(solver, LINK_PART, base, into, origin);
  cell_watch(solver, base, (Watcher){WATCH_GET, key, into, origin});
}

CellId heap_read(Solver *solver, CellId base, KeyId key, CellId origin) {
  if (!base) return 0;
  CellId into = cell_new(solver, origin, (Cell){.role = ROLE_TEMPORARY, .key = key});
  heap_get(solver, base, key, into, origin);
  return into;
}

void heap_get_method(Solver *solver, CellId base, KeyId key, CellId into) {
  cell_watch(solver, base, (Watcher){WATCH_METHOD, key, into, into});
}

void heap_set(Solver *solver, CellId base, KeyId key, CellId value, CellId origin) {
  if (!base || !value) return;
  cell_watch(solver, base, (Watcher){WATCH_SET, key, value, origin});
  if (!cell_at(solver, base)->count) solver_schedule(solver, STAGE_WAITING, TASK_MATERIALISE, base, 0);
}

void heap_spread(Solver *solver, CellId base, CellId from) {
  if (!base || !from) return;
  cell_watch(solver, base, (Watcher){WATCH_INHERIT, .cell = from});
  if (!cell_at(solver, base)->count) solver_schedule(solver, STAGE_WAITING, TASK_MATERIALISE, base, 0);
  // What is known of `from` only as data, such as a parsed request, is part of the object.
  const IrInstruction *made = cell_instruction(solver, base);
  if (made && made->opcode != IR_MODULE && !cell_find(solver, base, OBJECT_CLASS))
    cell_link(solver, LINK_DERIVE, from, base, base);
}

void heap_access_keyed(Solver *solver, KeyedAccess access) {
  if (!access.object || !access.value) return;
  if (!access.is_write) {
    cell_link(solver, LINK_PART, access.object, access.value, access.origin);
    cell_at(solver, access.value)->flags |= CELL_PENDING;
  }
  VECTOR_PUSH(solver->keyed, access);
  if (cell_at(solver, access.key)->role == ROLE_CONSTANT)
    heap_resolve_key(solver, solver->keyed.count - 1, 0);
  else
    solver_schedule(solver, STAGE_WAITING, TASK_KEY, solver->keyed.count - 1, 0);
}

static void access_field(Solver *solver, const KeyedAccess *access, KeyId key) {
  if (access->copied && key == KEY_ANY)
    heap_spread(solver, access->object, access->copied);
  else if (access->is_write)
    heap_set(solver, access->object, key,
             access->copied ? heap_read(solver, access->copied, key, access->origin) : access->value, access->origin);

  else if (key == KEY_ANY)
    cell_watch(solver, access->object, (Watcher){WATCH_PICK, access->key, access->value, access->origin});
  else if (!invoke_name_method(solver, access->value, access->object, key))
    cell_watch(solver, access->object, (Watcher){WATCH_GET, key, access->value, access->origin});
}

// A key that was known may gain texts as more callers are found, so it is looked at once more at the end.
void heap_resolve_key(Solver *solver, uint32_t index, uint32_t known_count) {
  KeyedAccess access = solver->keyed.items[index];
  // Once at most, as two keys may wait for each other.
  cell_at(solver, access.value)->flags &= ~CELL_PENDING;
  Texts texts = texts_of_name(solver, access.key);
  if (texts_may_improve(solver, &texts)) {
    solver_schedule(solver, STAGE_WAITING, TASK_KEY, index, known_count);
    return;
  }
  if (texts.count == known_count) return;
  bool is_unknown = false;
  for (uint32_t i = 0; i < texts.count; i++) {
    if (text_has_hole(texts.items[i]))
      is_unknown = true;
    else
      access_field(solver, &access, solver_key(solver, texts.items[i]));
  }
  if (is_unknown)
    access_field(solver, &access, KEY_ANY);
  else if (!known_count && cell_at(solver, access.key)->role != ROLE_CONSTANT)
    solver_schedule(solver, STAGE_LATE, TASK_KEY, index, texts.count);
}

// The function that a cell holds because its instruction makes it, decorated or not; or 0.
static ObjectId closure_in(const Solver *solver, CellId cell) {
  const IrInstruction *made = cell_instruction(solver, cell);
  for (unsigned i = 0; made && made->opcode == IR_CALL && made->flags & IR_DECORATES && i < LIMIT_ROW_DEPTH; i++) {
    CallId call = cell_at(solver, cell)->call;
    cell = call_at(solver, call)->argument_count ? argument_at(solver, call, 0).cell : 0;
    made = cell_instruction(solver, cell);
  }
  return made && made->opcode == IR_CLOSURE ? cell_object(solver, cell, 0) : 0;
}

static void define_method(Solver *solver, ObjectId object, CellId field, ObjectId function) {
  if (!object_at(solver, function)->owner) object_at(solver, function)->owner = object;
  if (!is_class(object_at(solver, object))) return;
  Field *at = &solver->fields.items[cell_at(solver, field)->field];
  at->is_own = at->key != KEY_ANY;
  uint32_t count = 0;
  while (count <= LIMIT_NAMESAKES && map_get(&solver->namesakes, at->key, count)) count++;
  if (count <= LIMIT_NAMESAKES) map_put(&solver->namesakes, at->key, count, function);
}

static void write_field(Solver *solver, ObjectId object, const Watcher *watcher) {
  const Object *at = object_at(solver, object);
  const Api *member = at->api && watcher->key != KEY_ANY ? api_member(at->api, key_text(solver, watcher->key)) : NULL;
  if (member && member->rows[TRIGGER_ASSIGN])
    rows_apply_to_value(solver, member, TRIGGER_ASSIGN, cell_holding(solver, watcher->origin, object), watcher->cell,
                        cell_temporary(solver, watcher->origin));
  // One write to an unknown key of a library would otherwise be read wherever that library is used.
  if (watcher->key == KEY_ANY && object_at(solver, object)->kind == OBJECT_NAME) return;
  ObjectId holder = object_at(solver, object)->owner ? object_at(solver, object)->owner : object;
  cell_link(solver, LINK_COPY, watcher->cell, map_get(&solver->setters, holder, watcher->key), watcher->origin);
  CellId field = heap_field(solver, object, watcher->key);
  ObjectId function = closure_in(solver, watcher->cell);
  if (function) define_method(solver, object, field, function);
  cell_link(solver, LINK_COPY, watcher->cell, field, watcher->origin);
}

// Reading the environment under an unknown key gives one variable, unless the key comes from listing them all.
static void pick_field(Solver *solver, ObjectId object, const Watcher *watcher) {
  if (object_at(solver, object)->shows_environment)
    cell_link_guessed(solver, watcher->key, watcher->cell, watcher->origin, 1);
  else if (object_at(solver, object)->kind != OBJECT_NAME)
    read_field(solver, object, KEY_ALL, watcher->cell, watcher->origin, false);
}

void heap_fire(Solver *solver, const Watcher *watcher, ObjectId object) {
  switch (watcher->kind) {
  case WATCH_GET:
  case WATCH_METHOD:
    read_field(solver, object, watcher->key, watcher->cell, watcher->origin, watcher->kind == WATCH_METHOD);
    break;
  case WATCH_PICK: pick_field(solver, object, watcher); break;
  case WATCH_SET: write_field(solver, object, watcher); break;
  case WATCH_INHERIT: cell_watch(solver, watcher->cell, (Watcher){WATCH_LEND, object}); break;
  case WATCH_LEND: heap_inherit(solver, watcher->key, object); break;
  case WATCH_ADOPT: adopt(solver, watcher->key, object); break;
  case WATCH_KEEP_TYPE:
    if (object_at(solver, object)->api || heap_known_field(solver, object, KEY_POSITIONS))
      cell_add(solver, watcher->cell, object);
    break;
  default: g_assert_not_reached();
  }
}

// The cell that `cell` is a field of, if nothing is known of that either; or 0.
static CellId unknown_base(const Solver *solver, CellId cell) {
  const Edge *edge = edge_at(solver, cell_at(solver, cell)->first_in);
  return edge->kind == LINK_PART && !cell_at(solver, edge->from)->count ? edge->from : 0;
}

static bool has_copy(const Solver *solver, CellId cell) {
  EDGES_IN (edge, solver, cell)
    if (edge_at(solver, edge)->kind == LINK_COPY) return true;
  return false;
}

// The object is put where the value comes from, so that all its copies share it.
void heap_materialise(Solver *solver, CellId base, uint32_t round) {
  enum { SEARCH = 16, ROUNDS = 2 };
  if (cell_at(solver, base)->count) return;
  Ids origins = {0};
  cell_search(solver, base, SEARCH_COPIES_BACK, SEARCH, &origins);
  CellId chosen = base;
  VECTOR_EACH (origin, origins) {
    const Cell *cell = cell_at(solver, *origin);
    if (cell->role == ROLE_CONSTANT || has_copy(solver, *origin)) continue;
    chosen = *origin;
    break;
  }
  VECTOR_FREE(origins);
  CellId outer = round < ROUNDS ? unknown_base(solver, chosen) : 0;
  if (outer) {
    heap_materialise(solver, outer, round + 1);
    solver_schedule(solver, STAGE_READY, TASK_MATERIALISE, base, round + 1);
  } else if (cell_at(solver, chosen)->role != ROLE_CONSTANT) {
    heap_new(solver, OBJECT_RECORD, chosen, NULL);
  }
}
