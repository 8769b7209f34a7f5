// Keeps the paths of a long function small, so that its cost grows with its length and not with the square of it.
#include "rules/gpu/memory.h"
#include "rules/gpu/walk.h"

enum { FEW_OBJECTS = 32 };

static bool holds_live_object(const State *state, const Object *slot) {
  VECTOR_EACH (piece, slot->pieces) {
    const Atom *base = address_known_base(piece->value.term);
    const Object *held = base ? state_find(state, base) : NULL;
    if (held && held->life < LIFE_RELEASED && base != slot->base) return true;
  }
  return false;
}

// A slot that holds something live stays, so that a loss is still found where the function returns.
static bool is_done_with(const Frame *frame, const State *state, const Object *object, uint32_t order) {
  const Site *site = base_site(object->base);
  if (base_is(object->base, SITE_BUFFER))
    return object->life >= LIFE_RELEASED && object->holder >= frame->context->depth;
  if (!site || site->kind != SITE_SLOT || site->stack->parent != frame->context->stack || !site->stack->at)
    return false;
  const IrInstruction *slot = site->stack->at;
  return slot->opcode == IR_SLOT && !slot->operand_count &&
         frame->plan->last_uses[slot - frame->function->instructions] < order && !holds_live_object(state, object);
}

void tidy_path(Machine *machine, Frame *frame, State *state, uint32_t segment) {
  if (state->objects.count < MAX(frame->tidy_at, FEW_OBJECTS) || frame->plan->slots.count < FEW_OBJECTS) return;
  uint32_t order = frame->plan->segments.items[segment].order;
  g_autoptr(GHashTable) held = g_hash_table_new(NULL, NULL);
  VECTOR_EACH (value, state->live) memory_collect(machine, state, *value, UINT32_MAX, held);
  VECTOR_EACH (object, state->objects)
    if (!is_done_with(frame, state, *object, order))
      memory_collect(machine, state, value_of_address((*object)->base), UINT32_MAX, held);
  for (uint32_t i = state->objects.count; i-- > 0;)
    if (!g_hash_table_contains(held, state->objects.items[i]->base)) state_remove(state, state->objects.items[i]->base);
  frame->tidy_at = 2 * state->objects.count;
}
