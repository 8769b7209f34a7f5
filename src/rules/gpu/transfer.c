// Reads the operands of fills, copies and input into regions.
#include "rules/gpu/effect.h"

enum { MEMORY_TYPE_HOST = 1, MEMORY_TYPE_ARRAY = 3 };

typedef struct {
  Role buffer, end, array, host, memory_type, offset, row, layer, pitch;
} Side;

static const Side target_side = {ROLE_BUFFER, ROLE_END, ROLE_ARRAY, ROLE_HOST, ROLE_MEMORY_TYPE,
                                 ROLE_OFFSET, ROLE_ROW, ROLE_LAYER, ROLE_PITCH};
static const Side source_side = {ROLE_SOURCE,      ROLE_SOURCE_END,         ROLE_SOURCE_ARRAY,
                                 ROLE_SOURCE_HOST, ROLE_SOURCE_MEMORY_TYPE, ROLE_SOURCE_OFFSET,
                                 ROLE_SOURCE_ROW,  ROLE_SOURCE_LAYER,       ROLE_SOURCE_PITCH};

static Role address_role(const Action *action, const Side *side) {
  if (!action_has(action, side->memory_type))
    return term_equals(action_value(action, side->array).term, 0) ? side->buffer : side->array;
  Term type = action_value(action, side->memory_type).term;
  if (term_equals(type, MEMORY_TYPE_HOST)) return side->host;
  return term_equals(type, MEMORY_TYPE_ARRAY) ? side->array : side->buffer;
}

// A volume is taken as so many rows. An array's layout is hidden, so it has a pitch that we know nothing of.
static Region read_side(const Action *action, const Side *side, Term width) {
  Machine *machine = action->machine;
  Terms *terms = machine->terms;
  Term one = machine_term(machine, 1);
  Role role = address_role(action, side);
  Region region = {action_value(action, role), width, action_term(action, side->pitch, NULL)};
  if (role == side->array) region.pitch = atom_keyed(terms, ATOM_UNKNOWN, region.address.term, ROLE_ARRAY)->term;
  Term rows = action_term(action, ROLE_ROWS, one);
  Term skipped = term_add(terms, action_value(action, side->row).term,
                          term_multiply(terms, action_value(action, side->layer).term, rows));
  Term offset = action_value(action, side->offset).term;
  if (region.pitch) offset = term_add(terms, offset, term_multiply(terms, skipped, region.pitch));
  region.address.term = term_add(terms, region.address.term, offset);
  region.rows = term_multiply(terms, rows, action_term(action, ROLE_LAYERS, one));
  if (!region.pitch || term_equals(region.rows, 1)) region.pitch = region.rows = NULL;
  return region;
}

static Term read_width(const Action *action) {
  Terms *terms = action->machine->terms;
  if (action->model->flags & MODEL_ITERATORS) {
    // What is no plain pointer, such as a counting or zip iterator, has no range that we could follow.
    const IrFunction *function = action->call->function;
    uint32_t size =
        function->parameter_count >= 3 ? function->parameters[function->parameter_count - 3].element_size : 0;
    if (!size) return NULL;
    if (action_has(action, ROLE_BYTES)) return term_scale(terms, action_value(action, ROLE_BYTES).term, size);
  }
  if (action_has(action, ROLE_BYTES))
    return term_multiply(terms, action_value(action, ROLE_BYTES).term,
                         action_term(action, ROLE_ELEMENT_SIZE, term_constant(terms, 1)));
  const Side *side = action_has(action, ROLE_END) ? &target_side : &source_side;
  return action_has(action, side->end)
             ? term_subtract(terms, action_value(action, side->end).term, action_value(action, side->buffer).term)
             : NULL;
}

Work transfer_read(const Action *action) {
  Machine *machine = action->machine;
  Work work = {.model = action->model, .context = action->call->context, .value = action_value(action, ROLE_VALUE)};
  Term width = read_width(action);
  work.to = read_side(action, &target_side, width);
  work.from = read_side(action, &source_side, width);
  if (action->model->flags & MODEL_ITERATORS && action->model->effect == EFFECT_FILL)
    work.value = memory_deep_content(machine, action->state, work.value);
  // A string's length is not known, but it is no more than the room for it.
  if (!width && action->model->effect != EFFECT_RELEASE) work.to = memory_rest(machine, action->state, work.to.address);
  if (!width) work.from.width = work.to.width;
  if (action->model->effect != EFFECT_RELEASE && !(action->model->flags & MODEL_GPU) &&
      action->call->type.kind == IR_POINTER)
    action->state->result = work.to.address;
  if (action->model->flags & MODEL_ITERATORS && width) {
    action->state->result = work.to.address;
    action->state->result.term = term_add(machine->terms, work.to.address.term, width);
  }
  return work;
}

// A handle to a secret device carries its origin; a stream object holds such a handle.
static const Origin *origin_of_handle(const Action *action) {
  Value handle = action_value(action, ROLE_SOURCE);
  if (base_site(address_base(handle.term)))
    handle = memory_load(action->machine, action->state, handle, (IrType){IR_INTEGER, 64}, action->call->context);
  const Atom *atom = term_atom_of(handle.term, ATOM_INPUT);
  return atom ? atom->payload : NULL;
}

void transfer_input(const Action *action) {
  Machine *machine = action->machine;
  const Origin *origin = origin_of_handle(action);
  if (action->model->effect == EFFECT_SECRET && machine->study->options->secrets != SECRETS_DECLARED)
    origin = machine_origin(machine, ORIGIN_SOURCE, action->call->function->name, action->call->context);
  Value content = value_labelled((Value){.term = action->state->result.term, .content = CONTENT_DATA}, origin);
  if (action->model->operands[ROLE_BUFFER].kind == OPERAND_RESULT) {
    action->state->result = action->call->type.kind == IR_POINTER
                                ? (Value){.term = content.term, .label = origin, .content = CONTENT_PUBLIC}
                                : content;
    return;
  }
  Region region = memory_rest(machine, action->state, action_value(action, ROLE_BUFFER));
  Term width = read_width(action);
  memory_fill(machine, action->state, width ? (Region){region.address, width} : region, content, SURE_YES,
              action->call->context);
}
