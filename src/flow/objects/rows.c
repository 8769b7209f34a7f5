// Most effects become edges and watchers at once. Those that need a text wait until all that can be known of it is.
#include "flow/objects/rows.h"

#include "flow/objects/commands.h"
#include "flow/objects/environment.h"
#include "flow/objects/heap.h"
#include "flow/objects/imports.h"
#include "flow/objects/invoke.h"
#include "flow/objects/places.h"
#include "flow/objects/texts.h"

#include <fnmatch.h>

static const Place ALL = {PLACE_ALL};

bool rows_is_void(const Solver *solver, Use use) {
  return use.is_guess && call_at(solver, use.call)->flags & CALL_RESOLVED;
}

CellId rows_add_source(Solver *solver, Category category, Use use, const char *subject, CellId into) {
  CellId cell = cell_temporary(solver, use.call ? call_at(solver, use.call)->origin : into);
  if (category != CATEGORY_DECODED) cell_at(solver, cell)->flags |= CELL_OPEN;
  VECTOR_PUSH(solver->sources, (Mark){cell, category, use, subject});
  cell_link(solver, LINK_DERIVE, cell, into, 0);
  return cell;
}

void rows_add_sink(Solver *solver, Category category, Use use, const uint32_t *cells, uint32_t count, CellId address) {
  if (!count && category != CATEGORY_STARTUP) return;
  CellId sink = cell_temporary(solver, call_at(solver, use.call)->origin);
  LinkKind kind = solver->policy->whole & categories_of(category) ? LINK_WHOLE : LINK_INPUT;
  for (uint32_t i = 0; i < count; i++) cell_link(solver, kind, cells[i], sink, 0);
  VECTOR_PUSH(solver->sinks, (Mark){sink, category, use, .address = address});
}

// A new cell that is linked from each of `cells`.
static CellId gather(const Application *application, const Ids *cells, LinkKind kind, Cell form) {
  if (!cells->count) return 0;
  CellId gathered = cell_new(application->solver, application->origin, form);
  VECTOR_EACH (cell, *cells) cell_link(application->solver, kind, *cell, gathered, application->origin);
  return gathered;
}

static void defer(const Application *application, const Action *action, const Ids *cells) {
  Solver *solver = application->solver;
  Deferred deferred = {application->use, action, application->result, .cell_count = cells->count};
  if (action) deferred.input = places_read_one(application, action->input);
  if (action && action->output) {
    deferred.output = cell_temporary(solver, application->origin);
    places_fill(application, action->output, LINK_COPY, deferred.output);
  }
  deferred.first_cell = solver->pool.count;
  VECTOR_EACH (cell, *cells) VECTOR_PUSH(solver->pool, *cell);
  VECTOR_PUSH(solver->deferred, deferred);
  Stage stage = STAGE_LATE;
  if (action && (action->kind == ACTION_IMPORT || action->kind == ACTION_VARIABLE))
    stage = cell_at(solver, cells->items[0])->role == ROLE_CONSTANT ? STAGE_NOW : STAGE_WAITING;
  solver_schedule(solver, stage, action ? TASK_ACTION : TASK_ROW, solver->deferred.count - 1, 0);
}

static void apply_invoke(const Application *application, const Action *action, const Ids *functions) {
  Solver *solver = application->solver;
  Call outer = *call_at(solver, application->use.call);
  if (outer.depth >= LIMIT_ROW_DEPTH) return;
  Call call = {outer.origin,
               cell_merge(solver, outer.origin, functions->items, functions->count),
               places_read_one(application, action->receiver),
               {application->result},
               .flags = (outer.flags & CALL_LATER) | (application->use.row->is_later ? CALL_LATER : 0),
               .depth = outer.depth + 1};
  Ids others = {0};
  const Place *given = action->arguments;
  bool is_run = given && given->root == PLACE_POSITIONS && !given->hops && !given->next;
  if (!is_run) places_read(application, given, &others);
  CellId spread = places_read_one(application, action->spread);
  call.first_argument = solver->arguments.count;
  // A run of arguments is passed as it is, so that each keeps its position or keyword.
  for (uint32_t i = is_run ? given->number : outer.argument_count; i < outer.argument_count; i++)
    VECTOR_PUSH(solver->arguments, argument_at(solver, application->use.call, i));
  VECTOR_EACH (cell, others) VECTOR_PUSH(solver->arguments, (Argument){*cell});
  if (spread) VECTOR_PUSH(solver->arguments, (Argument){spread, IR_ALL_POSITIONS});
  call.argument_count = (uint16_t)(solver->arguments.count - call.first_argument);
  VECTOR_FREE(others);
  invoke_add(solver, call);
}

void rows_add_check(Solver *solver, CellId result, Check check) {
  if (!result) return;
  VECTOR_PUSH(solver->checks, check);
  uint32_t first = map_get(&solver->check_ids, result, 0);
  if (!first) {
    map_put(&solver->check_ids, result, 0, solver->checks.count - 1);
    return;
  }
  solver->checks.items[solver->checks.count - 1].next = solver->checks.items[first].next;
  solver->checks.items[first].next = solver->checks.count - 1;
}

static void apply_spread(const Application *application, const Action *action, const Ids *cells) {
  CellId target = places_read_one(application, action->target);
  VECTOR_EACH (cell, *cells) heap_spread(application->solver, target, *cell);
}

// The effects that read their place.
static void apply_reading(const Application *application, const Action *action, const Ids *cells) {
  Solver *solver = application->solver;
  Use use = application->use;
  CellId origin = application->origin;
  switch (action->kind) {
  case ACTION_COPY:
    places_fill(application, action->target, LINK_COPY, cell_merge(solver, origin, cells->items, cells->count));
    break;
  case ACTION_FLOW:
    places_fill(application, action->target, LINK_DERIVE,
                gather(application, cells, LINK_WHOLE, (Cell){.role = ROLE_TEMPORARY}));
    break;
  case ACTION_SPREAD: apply_spread(application, action, cells); break;
  case ACTION_TEXT:
    cell_link(solver, LINK_COPY,
              gather(application, cells, LINK_WHOLE, (Cell){.role = ROLE_FOLD, .fold = action->fold}),
              application->result, 0);
    break;
  case ACTION_INVOKE: apply_invoke(application, action, cells); break;
  case ACTION_CHECK:
  case ACTION_REFUSE:
    VECTOR_EACH (cell, *cells)
      rows_add_check(solver, call_at(solver, use.call)->results[0],
                     (Check){*cell, places_read_one(application, use.row->against), action->categories,
                             action->kind == ACTION_CHECK});
    break;
  case ACTION_DECODES: {
    CellId decoded = rows_add_source(solver, CATEGORY_DECODED, use, NULL, application->result);
    VECTOR_EACH (cell, *cells) cell_link(solver, LINK_WHOLE, *cell, decoded, origin);
    break;
  }
  default: defer(application, action, cells);
  }
}

static void apply_action(Application *application, const Action *action) {
  Solver *solver = application->solver;
  Use use = application->use;
  Ids cells = {0};
  application->keeps_lists = action->kind == ACTION_TEXT || action->kind == ACTION_START;
  if (action->kind == ACTION_CONSTANT) {
    cell_link(solver, LINK_COPY,
              cell_constant(solver, application->origin, imports_expand(solver, action->text, application->origin)),
              application->result, 0);
  } else if (action->kind == ACTION_SOURCE) {
    places_fill(application, action->place, LINK_DERIVE,
                rows_add_source(solver, __builtin_ctzll(action->categories), use, NULL, 0));
  } else if (action->kind == ACTION_TYPE) {
    places_write(application, action->place, &cells);
    VECTOR_EACH (cell, cells)
      action->type ? heap_new(solver, OBJECT_RECORD, *cell, action->type) : heap_new_list(solver, *cell);
  } else if (action->kind == ACTION_ENVIRONMENT) {
    places_write(application, action->place, &cells);
    VECTOR_EACH (cell, cells) {
      ObjectId latest = cell_object(solver, *cell, cell_at(solver, *cell)->count - 1U);
      environment_become(
          solver, object_at(solver, latest)->origin == *cell ? latest : heap_new(solver, OBJECT_RECORD, *cell, NULL),
          use);
    }
  } else {
    places_read(application, action->place, &cells);
    if (action->kind == ACTION_SINK)
      rows_add_sink(solver, __builtin_ctzll(action->categories), use, cells.items, cells.count,
                    places_read_one(application, use.row->address));
    else if (cells.count)
      apply_reading(application, action, &cells);
  }
  VECTOR_FREE(cells);
}

// A sanitizer's result gets a cell of its own, as the call may have other meanings that are not safe.
static void apply_sanitizer(Application *application) {
  Solver *solver = application->solver;
  const LibraryRow *row = application->use.row;
  CellId result = application->result;
  const IrInstruction *made = cell_instruction(solver, result);
  if (!made || made->opcode != IR_TYPED) {
    application->result = cell_temporary(solver, application->origin);
    cell_link(solver, LINK_COPY, application->result, result, 0);
    Ids cells = {0};
    places_read(application, &ALL, &cells);
    VECTOR_EACH (cell, cells) cell_link(solver, LINK_WHOLE, *cell, application->result, application->origin);
    VECTOR_FREE(cells);
  }
  // The user's word holds against those meanings too.
  VECTOR_PUSH(solver->sanitizers, (Sanitizer){row->is_users ? result : application->result, row->sanitizes});
}

static Application application_of(Solver *solver, Use use) {
  return (Application){solver, use, call_at(solver, use.call)->origin, call_at(solver, use.call)->results[0]};
}

static void apply_row(Solver *solver, Use use) {
  Application application = application_of(solver, use);
  // Effects on the fields of a result need a cell for it, even where nothing uses it.
  if (!application.result) application.result = cell_temporary(solver, application.origin);
  if (use.row->sanitizes) apply_sanitizer(&application);
  if (use.row->resolves) cell_at(solver, application.result)->flags |= CELL_RESOLVED;
  if (use.row->is_digest) VECTOR_PUSH(solver->numbers, application.result);
  if (use.row->is_digest) VECTOR_PUSH(solver->sinks, (Mark){application.result, CATEGORY_CHECKSUM, use});
  for (unsigned pass = 0; pass < 2; pass++)
    for (const Action *action = use.row->actions; action; action = action->next)
      if ((action->kind == ACTION_TYPE) == !pass) apply_action(&application, action);
}

// Whether something other than `false` was put where `cell` reads.
static bool is_given(Solver *solver, CellId cell, bool is_field) {
  Ids origins = {0};
  bool is_there = !cell_search(solver, cell, SEARCH_COPIES_BACK, LIMIT_KEY_SEARCH, &origins), is_false = false;
  VECTOR_EACH (origin, origins) {
    const Cell *at = cell_at(solver, *origin);
    bool is_read =
        at->role == ROLE_FIELD || (at->role == ROLE_TEMPORARY && at->first_in && (at->key || *origin == cell));
    if (at->role == ROLE_CONSTANT && g_str_equal(key_text(solver, at->text), "false"))
      is_false = true;
    else if (at->role == ROLE_CONSTANT || at->count)
      is_there = true;
    else if (!is_read)
      is_field = false;
  }
  VECTOR_FREE(origins);
  return is_there || (!is_false && !is_field);
}

static bool holds(Solver *solver, const Condition *condition, CellId cell) {
  if (!cell) return false;
  if (!condition->pattern) return is_given(solver, cell, cell_at(solver, cell)->role == ROLE_TEMPORARY);
  Texts texts = texts_of(solver, cell);
  for (uint32_t i = 0; i < texts.count; i++)
    if (fnmatch(condition->pattern, texts.items[i], FNM_EXTMATCH) == 0) return true;
  return false;
}

// Whether nothing that is still to be found could change the condition.
static bool is_settled(const Solver *solver, const Condition *condition, CellId cell) {
  const Cell *at = cell_at(solver, cell);
  return !cell || at->role == ROLE_CONSTANT || (!condition->pattern && at->role != ROLE_TEMPORARY);
}

static void consider_row(Solver *solver, Use use) {
  Application application = application_of(solver, use);
  Ids cells = {0};
  bool is_open = false, has_failed = false;
  for (const Condition *condition = use.row->conditions; condition && !has_failed; condition = condition->next) {
    CellId cell = places_read_one(&application, condition->place);
    VECTOR_PUSH(cells, cell);
    if (is_settled(solver, condition, cell))
      has_failed = holds(solver, condition, cell) != condition->must_hold;
    else
      is_open = true;
  }
  if (!has_failed && is_open) defer(&application, NULL, &cells);
  if (!has_failed && !is_open) apply_row(solver, use);
  VECTOR_FREE(cells);
}

void rows_decide(Solver *solver, uint32_t index) {
  Deferred deferred = solver->deferred.items[index];
  for (const Condition *condition = deferred.use.row->conditions; condition; condition = condition->next)
    if (holds(solver, condition, solver->pool.items[deferred.first_cell++]) != condition->must_hold) return;
  apply_row(solver, deferred.use);
}

static void resume_with(Solver *solver, const Deferred *deferred, CellId cell, const char *text, bool is_decoded) {
  const Action *action = deferred->action;
  Launch launch = {call_at(solver, deferred->use.call)->origin, deferred->input, deferred->output};
  if (action->kind == ACTION_EVALUATE) {
    // Decoded code is a finding as it is.
    if (!is_decoded && !text_is_hole(text)) imports_evaluate(solver, cell, text, language_find(action->text), launch);
  } else if (action->kind == ACTION_LOAD) {
    imports_start_named(solver, text, action->text, launch);
  } else if (action->kind == ACTION_IMPORT) {
    if (text_has_hole(text) || !imports_import(solver, text, deferred->result))
      commands_run_file(solver, deferred->use, cell);
  } else if (text_has_hole(text)) {
    cell_link(solver, LINK_DERIVE, cell, deferred->result, launch.origin);
  } else {
    environment_read(solver, text, deferred->result);
  }
}

void rows_resume(Solver *solver, uint32_t index) {
  Deferred deferred = solver->deferred.items[index];
  if (rows_is_void(solver, deferred.use)) return;
  if (deferred.action->kind == ACTION_START) {
    commands_start(solver, &deferred);
    return;
  }
  for (uint32_t i = 0; i < deferred.cell_count; i++) {
    CellId cell = solver->pool.items[deferred.first_cell + i];
    bool is_name = deferred.action->kind == ACTION_IMPORT || deferred.action->kind == ACTION_VARIABLE;
    Texts texts = (is_name ? texts_of_name : texts_of_many)(solver, cell);
    if (texts_may_improve(solver, &texts)) {
      solver_schedule(solver, STAGE_WAITING, TASK_ACTION, index, 0);
      return;
    }
    for (uint32_t j = 0; j < texts.count; j++) resume_with(solver, &deferred, cell, texts.items[j], texts.is_decoded);
  }
}

void rows_apply(Solver *solver, CallId call, const Api *api, Trigger trigger, bool is_guess) {
  for (const RowList *rows = api->rows[trigger]; rows; rows = rows->next)
    consider_row(solver, (Use){call, api, rows->row, is_guess});
}

void rows_apply_to_value(Solver *solver, const Api *api, Trigger trigger, CellId self, CellId value, CellId result) {
  VECTOR_PUSH(solver->arguments, (Argument){value});
  VECTOR_PUSH(solver->calls, (Call){result, 0, self, {result}, solver->arguments.count - 1, 1, CALL_RESOLVED});
  rows_apply(solver, solver->calls.count - 1, api, trigger, false);
}
