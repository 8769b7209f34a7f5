// A condition is followed back through copies, returns and negations to the tests that it may be the result of. A test
// vouches for a value if it compares it with something that the request cannot choose, or a row says that it checks it.
#include "flow/objects/guards.h"

#include "flow/objects/cell.h"
#include "flow/objects/rows.h"
#include "flow/objects/shelter.h"
#include "flow/objects/texts.h"

#include <stdlib.h>

enum { NEGATIONS = 4, SEARCH = 48, ADDRESSES = 1 << CATEGORY_URL | 1 << CATEGORY_HOST };

static void flag_request_data(Solver *solver) {
  Ids stack = {0};
  VECTOR_EACH (source, solver->sources)
    if (source->category == CATEGORY_REQUEST && !rows_is_void(solver, source->use)) VECTOR_PUSH(stack, source->cell);
  while (stack.count) {
    CellId cell = stack.items[--stack.count];
    if (cell_at(solver, cell)->flags & CELL_REQUEST) continue;
    cell_at(solver, cell)->flags |= CELL_REQUEST;
    EDGES_OUT (edge, solver, cell)
      if (edge_at(solver, edge)->kind != LINK_TEST) VECTOR_PUSH(stack, edge_at(solver, edge)->to);
  }
  VECTOR_FREE(stack);
}

static bool is_request(const Solver *solver, CellId cell) { return cell_at(solver, cell)->flags & CELL_REQUEST; }

typedef struct {
  bool is_same, is_derived, is_resolved;
} Kinship;

// How the value that was tested comes from the one that is guarded.
static Kinship kinship_of(Solver *solver, CellId tested, CellId value) {
  Kinship kinship = {0};
  Ids cells = {0};
  cell_search(solver, tested, SEARCH_COPIES_BACK, SEARCH, &cells);
  VECTOR_EACH (cell, cells) kinship.is_same |= *cell == value;
  cell_search(solver, tested, SEARCH_BACK, LIMIT_KEY_SEARCH, &cells);
  for (uint32_t i = 0, count = cells.count; i < count; i++)
    if (cell_find(solver, cells.items[i], OBJECT_LIST)) texts_open_list(solver, cells.items[i], &cells);
  VECTOR_EACH (cell, cells) {
    kinship.is_derived |= *cell == value;
    kinship.is_resolved |= cell_at(solver, *cell)->flags & CELL_RESOLVED && is_request(solver, *cell);
  }
  VECTOR_FREE(cells);
  return kinship;
}

static KeyId name_of(const Solver *solver, CellId cell) {
  const IrInstruction *made = cell_instruction(solver, cell);
  if (!made || made->opcode != IR_CALL) return made ? cell_key(solver, cell) : 0;
  const Call *call = call_at(solver, cell_at(solver, cell)->call);
  const Api *api = object_at(solver, cell_object(solver, call->callee, 0))->api;
  const char *name = api && !call->method ? strrchr(api->name, '.') : NULL;
  return name ? GPOINTER_TO_UINT(g_hash_table_lookup(solver->key_ids, name + 1)) : call->method;
}

// Whether `tested` is computed from all of `value`. A test of a field, an extension or a first word says nothing of the
// rest.
static bool keeps_whole(Solver *solver, CellId tested, CellId value, uint32_t *effort) {
  if (tested == value) return true;
  if (g_hash_table_contains(solver->policy->words[WORDS_PART], key_text(solver, name_of(solver, tested)))) return false;
  EDGES_IN (id, solver, tested) {
    const Edge *edge = edge_at(solver, id);
    if (!*effort) return false;
    --*effort;
    if (edge->kind != LINK_PART && edge->kind != LINK_TEST && is_request(solver, edge->from) &&
        keeps_whole(solver, edge->from, value, effort))
      return true;
  }
  return false;
}

// Whether a value is the host of a parsed address, by the field or method that gives it.
static bool is_host(Solver *solver, CellId tested) {
  enum { NEAR = 8 };
  Ids cells = {0};
  bool is_named = false;
  cell_search(solver, tested, SEARCH_BACK, NEAR, &cells);
  VECTOR_EACH (cell, cells) {
    is_named |= g_hash_table_contains(solver->policy->words[WORDS_HOST], key_text(solver, name_of(solver, *cell)));
  }
  VECTOR_FREE(cells);
  return is_named;
}

static Categories vouched_by_row(Solver *solver, const Check *check, CellId value) {
  if (is_request(solver, check->against)) return 0;
  Kinship kinship = kinship_of(solver, check->subject, value);
  if (!kinship.is_same && kinship.is_derived && is_host(solver, check->subject)) return check->categories & ADDRESSES;
  if (check->categories != categories_of(CATEGORY_PATH) || !check->passes_if || check->is_proven)
    return kinship.is_same || keeps_whole(solver, check->subject, value, &(uint32_t){SEARCH}) ? check->categories : 0;
  return kinship.is_derived && kinship.is_resolved ? check->categories : 0;
}

// Whether a path could be compared with this to show where it lies, as it could not with an extension.
static bool may_be_folder(Solver *solver, CellId cell) {
  Ids elements = {0};
  texts_open_list(solver, cell, &elements);
  const char *text = texts_of(solver, elements.count ? elements.items[0] : cell).items[0];
  VECTOR_FREE(elements);
  return text[0] != '.' || text[1] == '/' || text[1] == '.' || !text[1];
}

static Categories vouched_by_comparison(Solver *solver, CellId test, IrRelation relation, CellId value) {
  Ids sides = {0};
  cell_operands(solver, test, &sides);
  Categories vouched = 0;
  for (uint32_t i = 0; sides.count == 2 && i < (relation == IR_MEMBER ? 1 : 2); i++) {
    if (is_request(solver, sides.items[1 - i])) continue;
    Kinship kinship = kinship_of(solver, sides.items[i], value);
    if (kinship.is_same) vouched = CATEGORIES_ALL;
    if (kinship.is_derived && kinship.is_resolved && may_be_folder(solver, sides.items[1 - i]))
      vouched |= categories_of(CATEGORY_PATH);
    if (kinship.is_derived && is_host(solver, sides.items[i])) vouched |= ADDRESSES;
  }
  // A resolved path that has a fixed folder among its parents.
  if (relation == IR_MEMBER && sides.count == 2 && !is_request(solver, sides.items[0])) {
    Kinship kinship = kinship_of(solver, sides.items[1], value);
    if (kinship.is_derived && kinship.is_resolved && cell_at(solver, sides.items[0])->role != ROLE_CONSTANT)
      vouched |= categories_of(CATEGORY_PATH);
  }
  VECTOR_FREE(sides);
  return vouched;
}

// Whether control reaches a phi from one of its sides just because that side is `holds`, as `or` does when it is true.
static bool is_alternatives(const Solver *solver, CellId phi, bool holds) {
  const IrFunction *function = instance_of(solver, phi)->function;
  const IrInstruction *at = cell_instruction(solver, phi);
  for (uint32_t i = 0; at && at->opcode == IR_PHI && i < at->operand_count; i++) {
    const IrBlock *from = &function->blocks[at->targets[i]];
    for (const IrInstruction *step = &function->instructions[from->first];
         step < &function->instructions[from->first + from->count]; step++) {
      if (step->opcode == IR_GUARD && step->operands[1] == at->operands[i] && step->number == holds) return true;
      if (step->opcode != IR_BRANCH || step->operands[0] != at->operands[i]) continue;
      const IrBlock *taken = &function->blocks[step->targets[!holds]];
      if (cell_at(solver, phi)->index - taken->first < taken->count) return true;
    }
  }
  return false;
}

static Categories vouched_by(Solver *solver, CellId condition, bool holds, CellId value, unsigned negations) {
  Ids tests = {0};
  Categories vouched = 0;
  cell_search(solver, condition, SEARCH_COPIES_BACK, SEARCH, &tests);
  VECTOR_EACH (test, tests) {
    const IrInstruction *made = cell_instruction(solver, *test);
    if (negations < NEGATIONS && is_alternatives(solver, *test, holds)) {
      // Each of them must vouch.
      vouched = CATEGORIES_ALL;
      for (uint32_t i = 0; i < made->operand_count; i++)
        vouched &=
            made->operands[i] & IR_CONSTANT_BIT
                ? 0
                : vouched_by(solver, instance_of(solver, *test)->base + made->operands[i], holds, value, negations + 1);
      break;
    }
    for (uint32_t id = map_get(&solver->check_ids, *test, 0); id; id = solver->checks.items[id].next)
      if (solver->checks.items[id].passes_if == holds)
        vouched |= vouched_by_row(solver, &solver->checks.items[id], value);
    if (made && made->opcode == IR_COMPARE && holds != (made->number == IR_NOT_EQUAL))
      vouched |= vouched_by_comparison(solver, *test, made->number, value);
    if (made && made->opcode == IR_COMPUTE && made->number == IR_NEGATED && negations < NEGATIONS)
      vouched |=
          vouched_by(solver, edge_at(solver, cell_at(solver, *test)->first_in)->from, !holds, value, negations + 1);
  }
  VECTOR_FREE(tests);
  return vouched;
}

// A field that its class declares with a safe type, such as a number, is safe wherever it is read.
static void guard_typed_fields(Solver *solver) {
  Ids reads = {0};
  for (uint32_t i = 0, count = solver->sanitizers.count; i < count; i++) {
    Sanitizer sanitizer = solver->sanitizers.items[i];
    const IrInstruction *made = cell_instruction(solver, sanitizer.cell);
    if (!made || made->opcode != IR_TYPED || !(made->operands[0] & IR_CONSTANT_BIT)) continue;
    reads.count = 0;
    VECTOR_PUSH(reads, sanitizer.cell);
    for (uint32_t next = 0; next < reads.count && next < LIMIT_ORIGIN_SEARCH; next++)
      EDGES_OUT (id, solver, reads.items[next]) {
        const Edge *edge = edge_at(solver, id);
        const Cell *to = cell_at(solver, edge->to);
        if (edge->kind != LINK_COPY) continue;
        if (to->role == ROLE_FIELD && solver->fields.items[to->field].key != KEY_ALL)
          VECTOR_PUSH(reads, edge->to);
        else if (next && to->role == ROLE_VALUE && is_request(solver, edge->to))
          VECTOR_PUSH(solver->sanitizers, (Sanitizer){edge->to, sanitizer.categories});
      }
  }
  VECTOR_FREE(reads);
}

static Proof proof_of(Solver *solver, CellId guard) {
  const IrInstruction *at = cell_instruction(solver, guard);
  if (!is_request(solver, guard) || (at->operands[0] | at->operands[1]) & IR_CONSTANT_BIT) return (Proof){0};
  CellId base = instance_of(solver, guard)->base, value = base + at->operands[0];
  // The tests of one condition are all made on the value as it was before them.
  for (const IrInstruction *made = NULL;
       (made = cell_instruction(solver, value)) && made->opcode == IR_GUARD && made->operands[0] < value - base;)
    value = base + made->operands[0];
  return (Proof){value, guard, vouched_by(solver, base + at->operands[1], at->number, value, 0)};
}

static int compare_proofs(const void *left, const void *right) {
  const Proof *a = left, *b = right;
  return a->value != b->value ? (a->value > b->value) - (a->value < b->value)
                              : (a->guard > b->guard) - (a->guard < b->guard);
}

// Decides the guards that it can, and leaves the others in the list.
static void decide_guards(Solver *solver) {
  VECTOR(Proof) proofs = {0};
  uint32_t left = 0;
  VECTOR_EACH (guard, solver->guards) {
    Proof proof = proof_of(solver, *guard);
    if (proof.categories) VECTOR_PUSH(proofs, proof);
    if (proof.categories) VECTOR_PUSH(solver->sanitizers, (Sanitizer){*guard, proof.categories});
    if (proof.guard && !proof.categories) solver->guards.items[left++] = *guard;
  }
  solver->guards.count = left;
  if (proofs.count) qsort(proofs.items, proofs.count, sizeof(Proof), compare_proofs);
  for (uint32_t first = 0, end = 0; first < proofs.count; first = end) {
    while (end < proofs.count && proofs.items[end].value == proofs.items[first].value) end++;
    shelter_extend(solver, proofs.items + first, end - first);
  }
  VECTOR_FREE(proofs);
}

void guards_decide(Solver *solver) {
  enum { ROUNDS = 3 };
  flag_request_data(solver);
  guard_typed_fields(solver);
  VECTOR_EACH (number, solver->numbers)
    if (is_request(solver, *number)) VECTOR_PUSH(solver->sanitizers, (Sanitizer){*number, CATEGORIES_ALL});
  // A function that turns out to be a predicate decides the guards of its callers in the next round.
  for (uint32_t round = 0, known = 0; round < ROUNDS && known != solver->checks.count; round++) {
    known = solver->checks.count;
    decide_guards(solver);
  }
}
