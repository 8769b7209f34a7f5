// A small function is copied for each call while the budget lasts, which keeps its objects and texts apart. Any other
// has one instance for all its calls. What the package never calls is a root: unknown code may call it with anything.
#include "flow/objects/invoke.h"

#include "flow/objects/binding.h"
#include "flow/objects/heap.h"
#include "flow/objects/instance.h"
#include "flow/objects/rows.h"

bool invoke_name_method(Solver *solver, CellId callee, CellId receiver, KeyId method) {
  const Watcher *watcher = &solver->watchers.items[cell_at(solver, callee)->first_watcher];
  Call *call = watcher->kind == WATCH_CALL ? call_at(solver, watcher->key) : NULL;
  if (!call || call->receiver != receiver || solver->keys.items[method].is_number) return false;
  // Each of several names has its own rows, so each is a call of its own.
  Call named = *call;
  named.method = method;
  named.anywhere = api_member(instance_of(solver, callee)->code->dialect->anywhere, key_text(solver, method));
  named.callee = cell_temporary(solver, named.origin);
  named.flags &= IR_CONSTRUCTS;
  call->flags |= CALL_RESOLVED;
  heap_get_method(solver, receiver, method, named.callee);
  invoke_add(solver, named);
  return true;
}

CallId invoke_add(Solver *solver, Call call) {
  CallId id = solver->calls.count;
  if (call.anywhere && !call.anywhere->rows[TRIGGER_CALL]) call.anywhere = NULL;
  VECTOR_PUSH(solver->calls, call);
  cell_watch(solver, call.callee, (Watcher){WATCH_CALL, id});
  if (call.anywhere) {
    cell_watch(solver, call.receiver, (Watcher){WATCH_WAKE, id});
    solver_schedule(solver, STAGE_WAITING, TASK_METHOD, id, 0);
  }
  if (call.flags & IR_DECORATES) solver_schedule(solver, STAGE_WAITING, TASK_DECORATOR, id, 0);
  if (call.flags & CALL_INITIALISES)
    solver_schedule(solver, STAGE_WAITING, TASK_CONSTRUCTOR, id, 0);
  else if (!call.depth && !(call.flags & CALL_BY_UNKNOWN))
    solver_schedule(solver, STAGE_UNKNOWN, TASK_UNKNOWN_CALL, id, 0);
  return id;
}

CellId invoke_result(Solver *solver, CallId call, uint32_t index) {
  CellId *result = &call_at(solver, call)->results[MIN(index, LIMIT_RESULTS - 1)];
  if (!*result) *result = cell_temporary(solver, call_at(solver, call)->origin);
  return *result;
}

static Code *code_of(const Solver *solver, ObjectId function) {
  return instance_of(solver, object_at(solver, function)->origin)->code;
}

static uint32_t weight_of(Code *code, uint32_t symbol) {
  CopyCost *cost = &code->costs[symbol];
  const IrFunction *function = code->unit->symbols[symbol].function;
  if (cost->weight) return cost->weight;
  cost->weight = function->instruction_count;
  for (uint32_t i = 0; i < function->instruction_count && cost->weight <= LIMIT_EARLY_CLONE_SIZE; i++)
    if (function->instructions[i].opcode == IR_CLOSURE)
      cost->weight += weight_of(code, ir_constant(function, function->instructions[i].operands[0])->symbol);
  return cost->weight;
}

static bool is_recursive(const Solver *solver, const IrFunction *function, CellId site) {
  for (; site; site = instance_of(solver, site)->called_at)
    if (instance_of(solver, site)->function == function) return true;
  return false;
}

// Pays for a copy, if one is allowed. The first is free, as it stands in for the function itself.
static bool buy_copy(Solver *solver, ObjectId function, CellId site) {
  Code *code = code_of(solver, function);
  uint32_t symbol = object_at(solver, function)->symbol, weight = weight_of(code, symbol);
  CopyCost *cost = &code->costs[symbol];
  bool is_early = solver->size + solver->cloned < LIMIT_FREE_CLONES;
  if (weight > (is_early ? LIMIT_EARLY_CLONE_SIZE : LIMIT_CLONE_SIZE) ||
      instance_of(solver, site)->depth >= LIMIT_CLONE_DEPTH || cost->spent + weight > LIMIT_CLONES_OF_FUNCTION ||
      (cost->spent && solver->cloned > LIMIT_FREE_CLONES + solver->size / LIMIT_CLONE_SHARE) ||
      is_recursive(solver, code->unit->symbols[symbol].function, site))
    return false;
  if (cost->spent) solver->cloned += weight;
  cost->spent += weight;
  return true;
}

static InstanceId instance_for(Solver *solver, ObjectId function, CellId site) {
  Object *at = object_at(solver, function);
  at->is_called = true;
  bool is_copy = site && buy_copy(solver, function, site);
  if (!is_copy && at->shared) return at->shared;
  InstanceId instance = instance_new(solver, code_of(solver, function), at->symbol,
                                     cell_at(solver, at->origin)->instance, is_copy ? site : 0);
  if (!is_copy) at->shared = instance;
  return instance;
}

// The class that a method belongs to: its owner, or the function whose prototype that is. 0 for a plain object's.
static ObjectId class_of(const Solver *solver, ObjectId function) {
  const Object *owner = object_at(solver, object_at(solver, function)->owner);
  if (owner->kind != OBJECT_CLASS && owner->kind != OBJECT_INTERFACE) return 0;
  return owner->owner ? owner->owner : object_at(solver, function)->owner;
}

// What a method is called on when it has been passed around by itself.
static CellId usual_receiver(Solver *solver, ObjectId function, CellId origin) {
  ObjectId owner = object_at(solver, function)->owner, of_class = class_of(solver, function);
  if (of_class) return heap_field(solver, of_class, KEY_INSTANCES);
  return owner && object_at(solver, owner)->kind != OBJECT_LIST ? cell_holding(solver, origin, owner) : 0;
}

static bool passes_receiver(const Solver *solver, CallId id, const IrFunction *function) {
  if (!(function->flags & IR_FUNCTION_METHOD) || call_at(solver, id)->flags & CALL_ACCESSES) return false;
  const Call *call = call_at(solver, id);
  uint32_t given = 0, taken = 0;
  for (uint32_t i = 0; i < call->argument_count; i++)
    if (argument_at(solver, id, i).passing == IR_BY_POSITION && argument_at(solver, id, i).cell) given = i + 1;
  if (call->receiver)
    return given && !cell_find(solver, call->receiver, OBJECT_RECORD) &&
           (cell_find(solver, call->receiver, OBJECT_CLASS) || cell_find(solver, call->receiver, OBJECT_INTERFACE));
  for (uint32_t i = 1; i < function->parameter_count; i++)
    taken += function->parameters[i].passing == IR_BY_POSITION     ? 1
             : function->parameters[i].passing == IR_ALL_POSITIONS ? given
                                                                   : 0;
  return given == taken + 1 && (!call->depth || !taken);
}

static void describe_parameters(Solver *solver, InstanceId id, CellId origin) {
  Instance instance = *instance_at(solver, id);
  for (uint32_t i = 1; i < instance.function->parameter_count; i++) {
    const char *name = instance.function->parameters[i].name;
    const Api *api = name ? api_member(instance.code->dialect->parameters, name) : NULL;
    if (api) rows_apply_to_value(solver, api, TRIGGER_PARAMETER, 0, 0, instance.base + i);
    if (!origin) cell_at(solver, instance.base + i)->flags |= CELL_OPEN;
  }
}

static void call_function(Solver *solver, CallId id, ObjectId function, CellId receiver) {
  Call call = *call_at(solver, id);
  InstanceId callee = instance_for(solver, function, call.origin);
  bool is_passed = passes_receiver(solver, id, instance_at(solver, callee)->function);
  if (!receiver && !is_passed) receiver = usual_receiver(solver, function, call.origin);
  binding_connect(solver, id, callee, receiver, is_passed);
  if (call.flags & CALL_BY_UNKNOWN)
    describe_parameters(solver, callee, call.flags & CALL_INITIALISES ? 0 : call.origin);
  if (!(call.flags & CALL_LATER)) VECTOR_PUSH(solver->runs, (Run){cell_at(solver, call.origin)->instance, callee});
}

static void construct(Solver *solver, CallId id, ObjectId of_class) {
  Call call = *call_at(solver, id);
  call.receiver = cell_temporary(solver, call.origin);
  heap_instantiate(solver, of_class, call.receiver);
  cell_link(solver, LINK_COPY, call.receiver, call.results[0], 0);
  object_at(solver, of_class)->is_called = true;
  call.callee = object_at(solver, of_class)->kind == OBJECT_FUNCTION ? cell_holding(solver, call.origin, of_class)
                                                                     : heap_field(solver, of_class, KEY_CONSTRUCTOR);
  call.flags = (call.flags & (CALL_LATER | CALL_BY_UNKNOWN)) | CALL_INITIALISES;
  call.anywhere = NULL;
  invoke_add(solver, call);
}

void invoke_object(Solver *solver, CallId id, ObjectId callee) {
  Call call = *call_at(solver, id);
  Object object = *object_at(solver, callee);
  bool is_own_class =
      object.owner && cell_at(solver, call.callee)->role == ROLE_PARAMETER && !cell_at(solver, call.callee)->position;
  call_at(solver, id)->flags &= ~CALL_CALLBACK;
  if (object.kind == OBJECT_FUNCTION && !(call.flags & IR_CONSTRUCTS)) {
    call_function(solver, id, callee, call.receiver);
  } else if (call.flags & CALL_INITIALISES) {
    return;
  } else if (object.kind == OBJECT_FUNCTION || object.kind == OBJECT_CLASS || object.kind == OBJECT_INTERFACE) {
    construct(solver, id, callee);
  } else if (object.api && object.api->rows[TRIGGER_CALL]) {
    rows_apply(solver, id, object.api, TRIGGER_CALL, false);
  } else if (is_own_class) {
    construct(solver, id, object.owner);
  } else if (object.owner && call.depth < LIMIT_ROW_DEPTH &&
             heap_known_field(solver, object.owner, solver_key(solver, IR_CALL_FIELD))) {
    call.receiver = cell_holding(solver, call.origin, callee);
    call.callee = heap_field(solver, object.owner, solver_key(solver, IR_CALL_FIELD));
    call.anywhere = NULL;
    call.depth++;
    invoke_add(solver, call);
  } else {
    if (object.kind != OBJECT_NAME || !object.api || !(object.api->members || object.api->base) || !call.results[0])
      return;
    heap_new(solver, OBJECT_RECORD, call.results[0], object.api);
    call_at(solver, id)->flags |= CALL_DESCRIBED_AS_TYPE;
    return;
  }
  call_at(solver, id)->flags |= CALL_RESOLVED;
}

void invoke_describe_method(Solver *solver, CallId id) {
  Call *call = call_at(solver, id);
  ObjectId list = cell_find(solver, call->receiver, OBJECT_LIST);
  bool is_for_list = list && !api_member(object_at(solver, list)->api, key_text(solver, call->method));
  if (call->flags & CALL_DESCRIBED || (call->flags & (CALL_RESOLVED | CALL_DESCRIBED_AS_TYPE) && !is_for_list)) return;
  call->flags |= CALL_DESCRIBED;
  rows_apply(solver, id, call->anywhere, TRIGGER_CALL, true);
}

void invoke_keep_decorated(Solver *solver, CallId id) {
  Call *call = call_at(solver, id);
  if (!call->argument_count || cell_find(solver, call->results[0], OBJECT_FUNCTION) ||
      cell_find(solver, call->results[0], OBJECT_CLASS))
    return;
  cell_link(solver, LINK_COPY, argument_at(solver, id, 0).cell, call->results[0], 0);
}

void invoke_default_constructor(Solver *solver, CallId id) {
  Call call = *call_at(solver, id);
  for (uint32_t i = 0; i < call.argument_count && !(call.flags & CALL_RESOLVED); i++) {
    Argument argument = argument_at(solver, id, i);
    if (argument.passing == IR_ALL_KEYWORDS || argument.passing == IR_ALL_POSITIONS)
      heap_spread(solver, call.receiver, argument.cell);
    else
      heap_set(solver, call.receiver, argument.keyword ? argument.keyword : solver_position(solver, i), argument.cell,
               call.origin);
  }
}

CellId invoke_accessor(Solver *solver, CellId holder, CellId function, CellId argument, CellId origin) {
  CellId receiver = cell_temporary(solver, origin), result = cell_temporary(solver, origin);
  cell_link(solver, LINK_COPY, holder, receiver, 0);
  cell_watch(solver, holder, (Watcher){WATCH_GET, KEY_INSTANCES, receiver});
  VECTOR_PUSH(solver->arguments, (Argument){argument});
  invoke_add(solver, (Call){origin,
                            function,
                            receiver,
                            {result},
                            solver->arguments.count - 1,
                            1,
                            CALL_LATER | CALL_ACCESSES,
                            .depth = 1});
  return result;
}

CellId invoke_some_instance(Solver *solver, ObjectId of_class) {
  CellId instances = heap_field(solver, of_class, KEY_INSTANCES), origin = object_at(solver, of_class)->origin;
  if (cell_at(solver, instances)->count) return instances;
  VECTOR_PUSH(solver->calls, (Call){origin, .flags = CALL_RESOLVED | CALL_LATER | CALL_BY_UNKNOWN});
  construct(solver, solver->calls.count - 1, of_class);
  return instances;
}

void invoke_root(Solver *solver, ObjectId function) {
  if (object_at(solver, function)->is_called) return;
  ObjectId of_class = class_of(solver, function);
  if (of_class && !cell_at(solver, heap_field(solver, of_class, KEY_INSTANCES))->count) {
    // Its constructor may be, or may call, this very function.
    invoke_some_instance(solver, of_class);
    solver_schedule(solver, STAGE_ROOTS, TASK_ROOT, function, 0);
    return;
  }
  CellId receiver = usual_receiver(solver, function, object_at(solver, function)->origin);
  InstanceId root = instance_for(solver, function, 0);
  if (instance_at(solver, root)->function->parameter_count)
    cell_link(solver, LINK_COPY, receiver, instance_at(solver, root)->base, 0);
  describe_parameters(solver, root, 0);
}

bool invoke_is_unexplained(const Call *call) {
  return !(call->flags & (CALL_RESOLVED | CALL_DESCRIBED | CALL_INITIALISES | CALL_BY_UNKNOWN));
}

// Nothing says which types stand behind an interface that comes from outside, so any with such a method may.
static void call_namesakes(Solver *solver, CallId id) {
  Call call = *call_at(solver, id);
  bool is_interface = false;
  OBJECTS_IN (object, solver, call.receiver)
    is_interface |= object_at(solver, object_at(solver, object)->owner)->kind == OBJECT_INTERFACE;
  if (!is_interface || map_get(&solver->namesakes, call.method, LIMIT_NAMESAKES)) return;
  ObjectId method = 0;
  for (uint32_t i = 0; (method = map_get(&solver->namesakes, call.method, i)); i++) {
    if (class_of(solver, method))
      call_function(solver, id, method, invoke_some_instance(solver, class_of(solver, method)));
    call_at(solver, id)->flags |= CALL_RESOLVED;
  }
}

static void derive_from_inputs(Solver *solver, CallId id, CellId into) {
  Call call = *call_at(solver, id);
  cell_link(solver, LINK_SURFACE, call.receiver, into, call.origin);
  for (uint32_t i = 0; i < call.argument_count; i++)
    cell_link(solver, LINK_WHOLE, argument_at(solver, id, i).cell, into, call.origin);
}

void invoke_unknown(Solver *solver, CallId id) {
  if (call_at(solver, id)->method && !(call_at(solver, id)->flags & CALL_RESOLVED)) call_namesakes(solver, id);
  Call call = *call_at(solver, id);
  for (uint32_t i = 0; i < call.argument_count && invoke_is_unexplained(&call) && !(call.flags & IR_DECORATES); i++) {
    CellId function = argument_at(solver, id, i).cell;
    if (!cell_find(solver, function, OBJECT_FUNCTION) || instance_of(solver, call.origin)->code->distance) continue;
    CellId data = cell_temporary(solver, call.origin), result = cell_temporary(solver, call.origin);
    derive_from_inputs(solver, id, data);
    cell_link(solver, LINK_WHOLE, result, call.results[0], call.origin);
    VECTOR_PUSH(solver->arguments, (Argument){data, PASSING_EACH});
    invoke_add(solver, (Call){call.origin,
                              function,
                              0,
                              {result},
                              solver->arguments.count - 1,
                              1,
                              CALL_LATER | CALL_BY_UNKNOWN,
                              .depth = 1});
  }
}

void invoke_finish(Solver *solver) {
  for (CallId id = 1; id < solver->calls.count; id++) {
    const Call *call = call_at(solver, id);
    if (!invoke_is_unexplained(call)) continue;
    derive_from_inputs(solver, id, call->results[0]);
    // The last of several results is by custom an error.
    if (call->results[2]) derive_from_inputs(solver, id, call->results[1]);
  }
}
