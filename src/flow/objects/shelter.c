// A block is sheltered if every way to it from the function's entry passes one of some walls: the blocks of the guards,
// or that of a call which returns only for a safe value.
#include "flow/objects/shelter.h"

#include "flow/objects/cell.h"
#include "flow/objects/rows.h"

static uint32_t block_of(const Solver *solver, CellId cell) {
  const IrFunction *function = instance_of(solver, cell)->function;
  uint32_t low = 0;
  for (uint32_t high = function->block_count; high - low > 1;)
    *(function->blocks[(low + high) / 2].first <= cell_at(solver, cell)->index ? &low : &high) = (low + high) / 2;
  return low;
}

// For each block, whether it can be reached without passing the block of a wall. The caller frees the result.
static bool *find_exposed(const Solver *solver, const Proof *walls, uint32_t count) {
  const IrFunction *function = instance_of(solver, walls->guard)->function;
  bool *is_exposed = g_new0(bool, function->block_count);
  g_autofree bool *is_wall = g_new0(bool, function->block_count);
  for (uint32_t i = 0; i < count; i++) is_wall[block_of(solver, walls[i].guard)] = true;
  Ids stack = {0};
  VECTOR_PUSH(stack, 0);
  while (stack.count) {
    uint32_t block = stack.items[--stack.count];
    if (is_exposed[block] || is_wall[block]) continue;
    is_exposed[block] = true;
    const IrInstruction *last =
        &function->instructions[function->blocks[block].first + function->blocks[block].count - 1];
    for (uint32_t i = 0; i < last->target_count; i++) VECTOR_PUSH(stack, last->targets[i]);
  }
  VECTOR_FREE(stack);
  return is_exposed;
}

static bool is_sheltered(const Solver *solver, CellId cell, const Proof *wall, const bool *is_exposed) {
  const Cell *at = cell_at(solver, cell);
  if (at->instance != cell_at(solver, wall->guard)->instance || at->index == IR_NONE ||
      is_exposed[block_of(solver, cell)])
    return false;
  return block_of(solver, cell) != block_of(solver, wall->guard) ||
         cell_at(solver, cell)->index > cell_at(solver, wall->guard)->index;
}

// Whether the value, or its guards, are all the request data that a cell gets.
static bool has_only(const Solver *solver, CellId cell, CellId value) {
  EDGES_IN (id, solver, cell) {
    CellId from = edge_at(solver, id)->from;
    const IrInstruction *made = cell_instruction(solver, from);
    if (from != value && cell_at(solver, from)->flags & CELL_REQUEST && !(made && made->opcode == IR_GUARD))
      return false;
  }
  return true;
}

static void shelter_uses(Solver *solver, const Proof *wall, const bool *is_exposed) {
  EDGES_OUT (id, solver, wall->value) {
    const Edge *edge = edge_at(solver, id);
    if (edge->crossing != CROSS_CALL && has_only(solver, edge->to, wall->value) &&
        is_sheltered(solver, edge->origin ? edge->origin : edge->to, wall, is_exposed))
      VECTOR_PUSH(solver->sanitizers, (Sanitizer){edge->to, wall->categories});
  }
}

enum { GIVES_TRUE = 1, GIVES_FALSE = 2 };

// Where a function returns true for success and an error otherwise, the error is a new object or a library's result.
static bool is_error(const Solver *solver, CellId result) {
  const IrInstruction *made = cell_instruction(solver, result);
  if (!made || made->opcode != IR_CALL) return made && made->opcode == IR_NEW;
  return !map_get(&solver->check_ids, result, 0) && !edge_at(solver, cell_at(solver, result)->first_in)->crossing;
}

// What an instance may return when the value has not passed its tests.
static unsigned exposed_results(const Solver *solver, const Instance *instance, const bool *is_exposed) {
  const IrFunction *function = instance->function;
  unsigned results = 0;
  bool has_error = false, has_success = false;
  for (uint32_t block = 0; block < function->block_count; block++) {
    const IrInstruction *last =
        &function->instructions[function->blocks[block].first + function->blocks[block].count - 1];
    if (last->opcode != IR_RETURN) continue;
    const IrConstant *result =
        last->operand_count ? ir_constant(function, last->operands[0]) : &(IrConstant){IR_CONSTANT_UNDEFINED};
    const char *text = result && result->kind == IR_CONSTANT_TEXT ? result->text : "";
    if (!is_exposed[block])
      has_success |= g_str_equal(text, "true");
    else if (!result && is_error(solver, instance->base + last->operands[0]))
      has_error = true;
    else if (result && (result->kind == IR_CONSTANT_UNDEFINED || g_str_equal(text, "false")))
      results |= GIVES_FALSE;
    else
      results |= g_str_equal(text, "true") ? GIVES_TRUE : GIVES_TRUE | GIVES_FALSE;
  }
  return results | (!has_error ? 0 : has_success ? GIVES_FALSE : GIVES_TRUE | GIVES_FALSE);
}

static void tell_callers(Solver *solver, CellId parameter, Categories categories, unsigned results) {
  EDGES_IN (id, solver, parameter) {
    Proof call = {edge_at(solver, id)->from, edge_at(solver, id)->origin, categories};
    if (!cell_instruction(solver, call.guard) || !(cell_at(solver, call.value)->flags & CELL_REQUEST)) continue;
    if (results) {
      rows_add_check(solver, call.guard, (Check){call.value, 0, categories, results == GIVES_FALSE, .is_proven = true});
    } else if (instance_of(solver, call.guard)->function->block_count <= LIMIT_SHELTER_BLOCKS) {
      g_autofree bool *is_exposed = find_exposed(solver, &call, 1);
      shelter_uses(solver, &call, is_exposed);
    }
  }
}

void shelter_extend(Solver *solver, const Proof *proofs, uint32_t count) {
  const IrFunction *function = instance_of(solver, proofs->guard)->function;
  if (function->block_count > LIMIT_SHELTER_BLOCKS) return;
  Proof all = *proofs;
  for (uint32_t i = 1; i < count; i++) all.categories &= proofs[i].categories;
  g_autofree bool *is_exposed = find_exposed(solver, proofs, count);
  CellId parameter = all.value;
  // A declared type or a default stands between a parameter and its variable.
  for (const IrInstruction *made = NULL; (made = cell_instruction(solver, parameter)) &&
                                         (made->opcode == IR_TYPED || made->opcode == IR_CHOICE) &&
                                         made->operands[0] < parameter - instance_of(solver, parameter)->base;)
    parameter = instance_of(solver, parameter)->base + made->operands[0];
  unsigned results = exposed_results(solver, instance_of(solver, parameter), is_exposed);
  if (cell_at(solver, parameter)->role == ROLE_PARAMETER && results != (GIVES_TRUE | GIVES_FALSE))
    tell_callers(solver, parameter, all.categories, results);
}
