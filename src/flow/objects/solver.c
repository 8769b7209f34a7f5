// Runs tasks, stage by stage, until there are none or a budget is spent.
#include "flow/objects/solver.h"

#include "flow/objects/heap.h"
#include "flow/objects/imports.h"
#include "flow/objects/instance.h"
#include "flow/objects/invoke.h"
#include "flow/objects/rows.h"

enum { FIXED_POSITIONS = 16, TASKS_BETWEEN_CHECKS = 1 << 14, SCRATCH_BYTES = 4 << 20 };

static const char *const FIXED_KEYS[KEY_POSITIONS] = {
    "#none", "#any", "#all", "#keys", "#yielded", "#instances", IR_CONSTRUCTOR_FIELD, "prototype", "exports", "input"};

KeyId solver_key(Solver *solver, const char *text) {
  KeyId key = GPOINTER_TO_UINT(g_hash_table_lookup(solver->key_ids, text));
  if (key) return key;
  Key fresh = {arena_copy(solver->arena, text, strlen(text) + 1), g_ascii_isdigit(text[text[0] == '-'])};
  g_hash_table_insert(solver->key_ids, (void *)fresh.text, GUINT_TO_POINTER(solver->keys.count));
  VECTOR_PUSH(solver->keys, fresh);
  return solver->keys.count - 1;
}

KeyId solver_position(Solver *solver, uint32_t position) {
  if (position < FIXED_POSITIONS && KEY_POSITIONS + position < solver->keys.count) return KEY_POSITIONS + position;
  char digits[12];
  g_snprintf(digits, sizeof digits, "%u", position);
  return solver_key(solver, digits);
}

void solver_schedule(Solver *solver, Stage stage, TaskKind kind, uint32_t first, uint32_t second) {
  VECTOR_PUSH(solver->queues[stage].tasks, (Task){kind, first, second});
}

static void fire(Solver *solver, Watcher watcher, ObjectId object) {
  switch (watcher.kind) {
  case WATCH_CALL: invoke_object(solver, watcher.key, object); break;
  case WATCH_WAKE:
    if (!(call_at(solver, watcher.key)->flags & CALL_DESCRIBED))
      solver_schedule(solver, STAGE_READY, TASK_METHOD, watcher.key, 0);
    break;
  case WATCH_TYPE: solver_schedule(solver, STAGE_READY, TASK_TYPE, watcher.cell, object); break;
  default: heap_fire(solver, &watcher, object);
  }
}

static void run_task(Solver *solver, Task task) {
  switch (task.kind) {
  case TASK_SEND: cell_send(solver, task.first); break;
  case TASK_FIRE: fire(solver, solver->watchers.items[task.first], task.second); break;
  case TASK_BODY: instance_run(solver, task.first); break;
  case TASK_INHERIT: heap_inherit_field(solver, task.first, task.second); break;
  case TASK_METHOD: invoke_describe_method(solver, task.first); break;
  case TASK_KEY: heap_resolve_key(solver, task.first, task.second); break;
  case TASK_MATERIALISE: heap_materialise(solver, task.first, task.second); break;
  case TASK_TYPE: instance_apply_type(solver, task.first, task.second); break;
  case TASK_DECORATOR: invoke_keep_decorated(solver, task.first); break;
  case TASK_CONSTRUCTOR: invoke_default_constructor(solver, task.first); break;
  case TASK_UNKNOWN_CALL: invoke_unknown(solver, task.first); break;
  case TASK_ROOT: invoke_root(solver, task.first); break;
  case TASK_ROW: rows_decide(solver, task.first); break;
  case TASK_ACTION: rows_resume(solver, task.first); break;
  }
}

// Roots are taken last first, because a file's later functions tend to call its earlier ones.
static bool take_task(Solver *solver, Task *task) {
  for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
    TaskQueue *queue = &solver->queues[stage];
    if (queue->done == queue->tasks.count) continue;
    *task = queue->tasks.items[stage == STAGE_ROOTS ? --queue->tasks.count : queue->done++];
    uint32_t left = queue->tasks.count - queue->done;
    if (!left || (queue->done > TASKS_BETWEEN_CHECKS && queue->done > left)) {
      memmove(queue->tasks.items, queue->tasks.items + queue->done, left * sizeof(Task));
      queue->tasks.count = left;
      queue->done = 0;
    }
    return true;
  }
  return false;
}

static const char *spent_budget(const Solver *solver) {
  if (solver->steps > LIMIT_FREE_STEPS + solver->size * LIMIT_STEPS_PER_INSTRUCTION)
    return "its values are too entangled to follow to the end";
  if (solver->cells.count > LIMIT_CELLS || solver->edges.count > 2 * LIMIT_CELLS)
    return "it has too much code to follow at once";
  return solver->deadline && g_get_monotonic_time() > solver->deadline ? "the time ran out" : NULL;
}

static Solver *solver_new(void) {
  Solver *solver = g_new0(Solver, 1);
  solver->arena = arena_new();
  solver->scratch = arena_new();
  solver->strings = g_string_chunk_new(1 << 14);
  solver->key_ids = g_hash_table_new(g_str_hash, g_str_equal);
  solver->name_objects = g_hash_table_new(NULL, NULL);
  solver->scopes = g_hash_table_new(NULL, NULL);
  solver->codes = g_hash_table_new(NULL, NULL);
  for (KeyId key = 0; key < KEY_POSITIONS; key++) solver_key(solver, FIXED_KEYS[key]);
  for (uint32_t position = 0; position < FIXED_POSITIONS; position++) solver_position(solver, position);
  // Id 0 is none.
  VECTOR_PUSH(solver->cells, (Cell){.index = IR_NONE, .role = ROLE_TEMPORARY});
  VECTOR_PUSH(solver->edges, (Edge){0});
  VECTOR_PUSH(solver->objects, (Object){0});
  VECTOR_PUSH(solver->fields, (Field){0});
  VECTOR_PUSH(solver->parents, (Parent){0});
  VECTOR_PUSH(solver->watchers, (Watcher){0});
  VECTOR_PUSH(solver->instances, (Instance){0});
  VECTOR_PUSH(solver->calls, (Call){0});
  VECTOR_PUSH(solver->checks, (Check){0});
  return solver;
}

Solver *solver_run(const Packages *packages, const Package *package, const Libraries *libraries,
                   unsigned timeout_seconds, Report *report) {
  Solver *solver = solver_new();
  solver->packages = packages;
  solver->package = package;
  solver->libraries = libraries;
  solver->policy = libraries_policy(libraries);
  solver->reader = unit_reader_new(packages, solver->arena, solver->strings, report);
  solver->deadline = timeout_seconds ? g_get_monotonic_time() + (int64_t)timeout_seconds * G_USEC_PER_SEC : 0;
  VECTOR_PUSH(solver->roots, package);
  imports_load_package(solver);
  Task task;
  for (uint64_t count = 1; !solver->failure && take_task(solver, &task); count++) {
    run_task(solver, task);
    solver->steps++;
    if (task.kind > TASK_INHERIT && arena_size(solver->scratch) > SCRATCH_BYTES) {
      arena_free(solver->scratch);
      solver->scratch = arena_new();
    }
    if (count % TASKS_BETWEEN_CHECKS == 0 || task.kind == TASK_ACTION) solver->failure = spent_budget(solver);
  }
  return solver;
}

void solver_free(Solver *solver) {
  void *const vectors[] = {
      solver->keys.items,    solver->cells.items,        solver->edges.items,    solver->objects.items,
      solver->fields.items,  solver->parents.items,      solver->watchers.items, solver->instances.items,
      solver->calls.items,   solver->arguments.items,    solver->keyed.items,    solver->deferred.items,
      solver->pool.items,    solver->sources.items,      solver->sinks.items,    solver->sanitizers.items,
      solver->checks.items,  solver->files.items,        solver->runs.items,     solver->guards.items,
      solver->numbers.items, (void *)solver->roots.items};
  for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) g_free(vectors[i]);
  for (Stage stage = 0; stage < STAGE_COUNT; stage++) VECTOR_FREE(solver->queues[stage].tasks);
  PairMap *const maps[] = {&solver->field_ids, &solver->variables, &solver->callbacks, &solver->namesakes,
                           &solver->unknowns,  &solver->contents,  &solver->setters,   &solver->check_ids};
  for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) map_clear(maps[i]);
  GHashTable *const tables[] = {solver->key_ids, solver->name_objects, solver->scopes, solver->codes};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) g_hash_table_unref(tables[i]);
  unit_reader_free(solver->reader);
  g_string_chunk_free(solver->strings);
  arena_free(solver->arena);
  arena_free(solver->scratch);
  g_free(solver);
}
