#include "rules/gpu/state.h"

#include <string.h>

State *state_new(void) {
  State *state = g_new0(State, 1);
  state->share = 1;
  return state;
}

State *state_clone(const State *state) {
  State *copy = g_memdup2(state, sizeof *state);
  VECTOR_DETACH(copy->objects);
  VECTOR_EACH (object, copy->objects) (*object)->references++;
  facts_detach(&copy->facts);
  VECTOR_DETACH(copy->live);
  VECTOR_DETACH(copy->guards);
  VECTOR_DETACH(copy->loans);
  VECTOR_DETACH(copy->mappings);
  VECTOR_DETACH(copy->handlers);
  return copy;
}

void state_free(State *state) {
  if (!state) return;
  VECTOR_EACH (object, state->objects) object_release(*object);
  VECTOR_FREE(state->objects);
  facts_free(&state->facts);
  VECTOR_FREE(state->live);
  VECTOR_FREE(state->guards);
  VECTOR_FREE(state->loans);
  VECTOR_FREE(state->mappings);
  VECTOR_FREE(state->handlers);
  g_free(state);
}

void states_free(States *states) {
  VECTOR_EACH (state, *states) state_free(*state);
  VECTOR_FREE(*states);
}

void states_move(States *into, States *from) {
  VECTOR_EACH (state, *from) VECTOR_PUSH(*into, *state);
  VECTOR_FREE(*from);
}

bool object_holds_secret(const Object *object) {
  VECTOR_EACH (piece, object->pieces)
    if (piece->value.secret) return true;
  return false;
}

bool state_holds_secret(const State *state) {
  VECTOR_EACH (object, state->objects)
    if (base_on_gpu((*object)->base) && object_holds_secret(*object)) return true;
  return false;
}

Object *object_copy(const Object *model) {
  Object *object = g_memdup2(model, sizeof *model);
  object->references = 0;
  VECTOR_DETACH(object->pieces);
  VECTOR_DETACH(object->unwritten);
  VECTOR_DETACH(object->overtakable);
  return object;
}

void object_release(Object *object) {
  if (--object->references) return;
  VECTOR_FREE(object->pieces);
  VECTOR_FREE(object->unwritten);
  VECTOR_FREE(object->overtakable);
  g_free(object);
}

// Where the object at `base` is, or would go.
static uint32_t position(const State *state, const Atom *base) {
  uint32_t low = 0;
  uint32_t high = state->objects.count;
  while (low < high) {
    uint32_t middle = low + ((high - low) / 2);
    if (state->objects.items[middle]->base->serial < base->serial)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool is_at(const State *state, uint32_t index, const Atom *base) {
  return index < state->objects.count && state->objects.items[index]->base == base;
}

Object *state_find(const State *state, const Atom *base) {
  uint32_t index = position(state, base);
  return is_at(state, index, base) ? state->objects.items[index] : NULL;
}

void state_put(State *state, Object *object) {
  uint32_t index = position(state, object->base);
  object->references++;
  if (is_at(state, index, object->base)) {
    object_release(state->objects.items[index]);
  } else {
    VECTOR_PUSH(state->objects, object);
    memmove((void *)&state->objects.items[index + 1], (const void *)&state->objects.items[index],
            (state->objects.count - 1 - index) * sizeof(Object *));
  }
  state->objects.items[index] = object;
}

void state_remove(State *state, const Atom *base) {
  uint32_t index = position(state, base);
  if (!is_at(state, index, base)) return;
  object_release(state->objects.items[index]);
  state->objects.count--;
  memmove((void *)&state->objects.items[index], (const void *)&state->objects.items[index + 1],
          (state->objects.count - index) * sizeof(Object *));
}

Object *state_own(State *state, uint32_t index) {
  Object *shared = state->objects.items[index];
  if (shared->references == 1) return shared;
  shared->references--;
  Object *own = state->objects.items[index] = object_copy(shared);
  own->references = 1;
  return own;
}

Object *state_own_base(State *state, const Atom *base) { return state_own(state, position(state, base)); }

// Driver API addresses are plain integers, so failing all else the oldest lone summand is taken for the base.
Atom *address_base(Term address) {
  Atom *best = NULL;
  for (uint32_t i = 0; i < address->count; i++) {
    Monomial monomial = address->monomials[i];
    Atom *atom = monomial.product->atoms[0];
    if (monomial.coefficient != 1 || monomial.product->degree != 1) continue;
    if (atom->kind == ATOM_OBJECT) return atom;
    if (atom->kind == ATOM_COUNTER || atom->kind == ATOM_INDEX || atom->kind == ATOM_PARTS ||
        (atom->kind > ATOM_APPLY && !atom->is_address))
      continue;
    if (!best || (atom->is_address && !best->is_address)) best = atom;
  }
  return best;
}

Atom *address_known_base(Term address) {
  Atom *base = address ? address_base(address) : NULL;
  return base && base->is_address ? base : NULL;
}
