// One pass over a function's drafts, in source order. A path becomes a place only when a test is computed from it, so
// most reads of fields cost one comparison.
#include "front/syntax/places.h"

#include <string.h>

// The reads that one test was computed from.
typedef struct {
  Value reads[LIMIT_GUARD_SUBJECTS];
  uint32_t places[LIMIT_GUARD_SUBJECTS];
  uint32_t count, steps;
} Subjects;

static uint32_t add_place(Places *places, Place place) {
  place.first_field = place.first_access = IR_NONE;
  place.last_write = VALUE_NONE;
  VECTOR_PUSH(places->places, place);
  return places->places.count - 1;
}

static void add_access(Places *places, uint32_t index, Access access) {
  Place *place = &places->places.items[index];
  access.next = IR_NONE;
  VECTOR_PUSH(places->accesses, access);
  uint32_t added = places->accesses.count - 1;
  *(place->first_access == IR_NONE ? &place->first_access : &places->accesses.items[place->last_access].next) = added;
  place->last_access = added;
}

// Whether all its writes are in the current function.
static bool is_own(const Builder *builder, const Variable *variable) {
  return variable->owner == builder->current && variable->home != HOME_GLOBAL && !variable->is_written_inside;
}

static uint32_t place_of_variable(Places *places, uint32_t index) {
  Builder *builder = places->builder;
  Variable *variable = &builder->variables.items[index];
  if (variable->place_owner != builder->current) {
    variable->place_owner = builder->current;
    bool is_complete = is_own(builder, variable) && variable->write_count > 1;
    variable->place = add_place(places, (Place){index, .is_complete = is_complete});
  }
  return variable->place;
}

static uint32_t find_field(const Places *places, uint32_t place, Value key) {
  uint32_t field = places->places.items[place].first_field;
  while (field != IR_NONE && places->places.items[field].key != key) field = places->places.items[field].sibling;
  return field;
}

// The place that a read, or a chain of gets from one, stands for, which is made if need be; or IR_NONE.
static uint32_t make_place(Places *places, Value read, unsigned depth) {
  Builder *builder = places->builder;
  if (draft_is(builder, read, IR_READ)) return draft_at(builder, read)->place;
  if (!draft_is(builder, read, IR_GET) || draft_at(builder, read)->count < 2) return IR_NONE;
  Value key = draft_operands(builder, read)[1];
  if (!value_is_constant(key) || depth == LIMIT_GUARDED_PATHS) return IR_NONE;
  uint32_t parent = make_place(places, draft_operands(builder, read)[0], depth + 1);
  if (parent == IR_NONE) return IR_NONE;
  uint32_t field = find_field(places, parent, key);
  if (field != IR_NONE) return field;
  uint32_t variable = places->places.items[parent].variable;
  if (places->places.items[builder->variables.items[variable].place].path_count++ >= LIMIT_GUARDED_PATHS)
    return IR_NONE;
  field = add_place(places, (Place){variable, key, .sibling = places->places.items[parent].first_field});
  places->places.items[parent].first_field = field;
  return field;
}

static void forget(Places *places, uint32_t index, uint32_t block) {
  const Place *place = &places->places.items[index];
  if (place->is_guarded && !place->is_complete) add_access(places, index, (Access){ACCESS_FORGET, .block = block});
  for (uint32_t field = place->first_field; field != IR_NONE; field = places->places.items[field].sibling)
    forget(places, field, block);
}

static void list_read(Places *places, uint32_t place, Value read, uint32_t block) {
  draft_at(places->builder, read)->place = place;
  if (place != IR_NONE && (places->places.items[place].is_complete || places->places.items[place].is_guarded))
    add_access(places, place, (Access){ACCESS_READ, read, .block = block});
}

// What the top level keeps for its functions is no request's data, and so is not worth guarding. A module's name may
// still stand for the current request, so its paths are.
static bool is_top_levels(const Builder *builder, const Variable *variable) {
  return !variable->owner && builder->current;
}

static void list_variable_read(Places *places, Value read, uint32_t block) {
  Builder *builder = places->builder;
  Variable *variable = draft_variable(builder, read);
  if (variable->constant != VALUE_NONE) {
    draft_at(builder, read)->forward = variable->constant;
    return;
  }
  if (variable->write_count ? is_own(builder, variable) && variable->write_count == 1 && variable->last_write < read
                            : variable->home == HOME_FUNCTION)
    VECTOR_PUSH(places->simple_reads, read);
  if (variable->home == HOME_GLOBAL || (variable->home == HOME_FUNCTION && is_top_levels(builder, variable))) return;
  list_read(places, place_of_variable(places, draft_at(builder, read)->variable), read, block);
}

static void list_write(Places *places, Value write, uint32_t block) {
  Builder *builder = places->builder;
  uint32_t index = place_of_variable(places, draft_at(builder, write)->variable);
  Place *place = &places->places.items[index];
  place->last_write = write;
  Variable *variable = draft_variable(builder, write);
  Value value = ssa_resolve(builder, draft_operands(builder, write)[0]);
  if (variable->home == HOME_FUNCTION && variable->write_count == 1 && is_own(builder, variable) &&
      value_is_constant(value))
    variable->constant = value;
  if (place->is_complete) add_access(places, index, (Access){ACCESS_WRITE, write, .block = block});
  forget(places, index, block);
}

// The place of the field that a get or set names, if it is one.
static uint32_t place_of_field(const Places *places, Value draft, uint32_t key) {
  const Builder *builder = places->builder;
  const Value *operands = draft_operands(builder, draft);
  if (draft_at(builder, draft)->count <= key || value_is_constant(operands[0])) return IR_NONE;
  uint32_t parent = draft_at(builder, operands[0])->place;
  return parent == IR_NONE ? IR_NONE : find_field(places, parent, operands[key]);
}

// A variable that was checked or reassigned, and is not assigned after its first closure is made, is stored at each
// closure instead of at its assignments. So a callback sees the cleaned value, and not the raw one too.
static void list_captures(Places *places, Value closure, uint32_t block) {
  Builder *builder = places->builder;
  VECTOR_EACH (index, builder->functions.items[draft_at(builder, closure)->number].captures) {
    Variable *variable = &builder->variables.items[*index];
    if (closure == variable->first_capture && is_own(builder, variable) && variable->last_write < closure)
      variable->is_stored_at_closures = variable->write_count > 1 || places->places.items[variable->place].is_guarded;
    if (!variable->is_stored_at_closures) continue;
    Value assigned = draft_operands(builder, variable->last_write)[0];
    Value store = draft_new(builder, NULL, IR_WRITE, 0, &assigned, 1);
    Draft *draft = draft_at(builder, store);
    draft->variable = *index;
    draft->is_closure_store = true;
    draft->line = draft_at(builder, variable->last_write)->line;
    draft->column = draft_at(builder, variable->last_write)->column;
    draft->next = draft_at(builder, closure)->next;
    draft_at(builder, closure)->next = store;
    add_access(places, variable->place, (Access){ACCESS_STORE, store, assigned, .block = block});
  }
}

static void list_draft(Places *places, Value draft, uint32_t block) {
  switch (draft_at(places->builder, draft)->opcode) {
  case IR_READ: list_variable_read(places, draft, block); break;
  case IR_WRITE:
    if (!draft_at(places->builder, draft)->is_closure_store) list_write(places, draft, block);
    break;
  case IR_GET: list_read(places, place_of_field(places, draft, 1), draft, block); break;
  case IR_SET: {
    uint32_t field = place_of_field(places, draft, 2);
    if (field != IR_NONE) forget(places, field, block);
    break;
  }
  case IR_CLOSURE: list_captures(places, draft, block); break;
  }
}

// What the variable that a draft reads was last assigned, in source order; or VALUE_NONE.
static Value assigned_value(const Places *places, Value read) {
  uint32_t place = draft_at(places->builder, read)->place;
  Value write = place == IR_NONE ? VALUE_NONE : places->places.items[place].last_write;
  return write < read ? draft_operands(places->builder, write)[0] : VALUE_NONE;
}

static void add_subject(Subjects *subjects, Value read, uint32_t place) {
  for (uint32_t i = 0; i < subjects->count; i++)
    if (subjects->places[i] == place) return;
  subjects->reads[subjects->count] = read;
  subjects->places[subjects->count++] = place;
}

// A test of a field says nothing about its object, except that of an address's host or a path's parents.
static bool reads_location(const Builder *builder, Value value) {
  bool has_key = draft_is(builder, value, IR_GET) && draft_at(builder, value)->count == 2;
  Name key = has_key ? builder_text_of(builder, draft_operands(builder, value)[1]) : NULL;
  return key && (g_ascii_strncasecmp(key, "host", strlen("host")) == 0 || strcmp(key, "netloc") == 0 ||
                 strcmp(key, "origin") == 0 || strcmp(key, "parents") == 0);
}

// With `follows_variables`, also those of what a variable was computed from: it may hold a checksum or a resolved path.
static void find_subjects(Places *places, Subjects *subjects, Value value, bool follows_variables) {
  Builder *builder = places->builder;
  if (value_is_constant(value) || subjects->count == LIMIT_GUARD_SUBJECTS || subjects->steps == LIMIT_GUARD_SEARCH)
    return;
  subjects->steps++;
  uint32_t place = make_place(places, value, 0);
  const Draft *draft = draft_at(builder, value);
  if (place != IR_NONE && (draft->opcode != IR_READ || !is_top_levels(builder, draft_variable(builder, value))))
    add_subject(subjects, value, place);
  if (reads_location(builder, value)) {
    find_subjects(places, subjects, draft_operands(builder, value)[0], true);
  } else if (draft->opcode == IR_READ) {
    Value assigned = assigned_value(places, value);
    if (reads_location(builder, assigned) || (follows_variables && !draft_is(builder, assigned, IR_GET)))
      find_subjects(places, subjects, assigned, true);
  } else if (draft->opcode == IR_NEW && draft->number == IR_LIST) {
    Value set = draft->next;
    for (unsigned i = 0; i < LIMIT_GUARD_SUBJECTS && draft_is(builder, set, IR_SET);
         i++, set = draft_at(builder, set)->next)
      if (draft_operands(builder, set)[0] == value)
        find_subjects(places, subjects, draft_operands(builder, set)[1], follows_variables);
  } else if (place == IR_NONE) {
    bool is_call = draft->opcode == IR_CALL;
    for (uint32_t i = is_call; i < MIN(draft->count, LIMIT_GUARD_SEARCH); i++)
      find_subjects(places, subjects, draft_operands(builder, value)[i], follows_variables || (is_call && i == 1));
  }
}

// Whether being equal to this can show a value to be safe: null, a number or an empty text is no allow-list.
static bool is_telling(const Builder *builder, Value value) {
  value = ssa_resolve(builder, value);
  Name text = builder_text_of(builder, value);
  return !value_is_constant(value) || (text && *text);
}

// The call or comparison that a condition stands for, if it can say something about a value; or VALUE_NONE.
static Value find_test(const Places *places, Value condition, bool *is_negated) {
  const Builder *builder = places->builder;
  for (unsigned steps = 0; steps < LIMIT_GUARD_SEARCH && !value_is_constant(condition); steps++) {
    const Draft *draft = draft_at(builder, condition);
    const Value *operands = draft_operands(builder, condition);
    switch (draft->opcode) {
    case IR_CALL: return condition;
    case IR_COMPARE:
      return is_telling(builder, operands[0]) && is_telling(builder, operands[1]) ? condition : VALUE_NONE;
    case IR_READ: condition = assigned_value(places, condition); break;
    case IR_COMPUTE:
      condition = draft->number == IR_NEGATED ? operands[0] : VALUE_NONE;
      *is_negated = !*is_negated;
      break;
    case IR_EXTRACT:
    case IR_TYPED: condition = operands[0]; break;
    default: return VALUE_NONE;
    }
  }
  return VALUE_NONE;
}

static void add_guard(Places *places, Value read, uint32_t place, Value condition, uint32_t block, bool truth) {
  Builder *builder = places->builder;
  Value guard = draft_new(builder, NULL, IR_GUARD, truth, (Value[]){read, condition}, 2);
  draft_at(builder, guard)->line = draft_at(builder, condition)->line;
  draft_at(builder, guard)->column = draft_at(builder, condition)->column;
  draft_prepend(builder, block, guard);
  places->places.items[place].is_guarded = true;
  add_access(places, place, (Access){ACCESS_GUARD, guard, read, .block = block});
}

static bool compares_truth(Builder *builder, Value comparison) {
  Name text = builder_text_of(builder, draft_operands(builder, comparison)[1]);
  return text && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0);
}

static void list_guards(Places *places, Block *block) {
  Builder *builder = places->builder;
  bool is_negated = false;
  Value test = block->is_reached ? find_test(places, block->condition, &is_negated) : VALUE_NONE;
  if (test == VALUE_NONE) {
    block->condition = VALUE_UNDEFINED;
    return;
  }
  const Draft *draft = draft_at(builder, test);
  bool is_equality = draft->opcode == IR_COMPARE && draft->number != IR_MEMBER;
  Subjects subjects = {0};
  uint32_t silent_side = IR_NONE; // That a value differs from some other says nothing about it.
  if (is_equality && !compares_truth(builder, test)) silent_side = (draft->number == IR_EQUAL) != is_negated;
  find_subjects(places, &subjects, test, is_equality);
  for (uint32_t side = 0; side < 2; side++)
    for (uint32_t i = 0; side != silent_side && i < subjects.count; i++) {
      // A variable that has been assigned since holds something else than what was tested.
      const Variable *variable = &builder->variables.items[places->places.items[subjects.places[i]].variable];
      Value write = places->places.items[variable->place].last_write;
      if (write == VALUE_NONE || write < subjects.reads[i])
        add_guard(places, subjects.reads[i], subjects.places[i], block->condition, block->targets[side], side == 0);
    }
}

void places_list(Places *places) {
  Builder *builder = places->builder;
  places->places.count = places->accesses.count = places->simple_reads.count = 0;
  Function *function = draft_function(builder);
  for (uint32_t index = 0; index < function->blocks.count; index++) {
    Block *block = &function->blocks.items[index];
    for (Value draft = block->first; draft != VALUE_NONE; draft = draft_at(builder, draft)->next)
      list_draft(places, draft, index);
    if (block->has_edge_blocks) list_guards(places, block);
  }
}
