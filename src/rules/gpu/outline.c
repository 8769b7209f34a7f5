// Calls that are not entered: what goes in is joined, and what may be written gets that content.
#include "rules/gpu/boundary.h"
#include "rules/gpu/call.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/stale.h"

typedef struct {
  Machine *machine;
  State *state;
  const Context *here;
  Value content;
  uint32_t depth; // How many more pointers the write may follow.
  bool may_wipe;
} Spill;

static bool holds_structure(const Object *object) {
  VECTOR_EACH (piece, object->pieces)
    if (base_site(address_known_base(piece->value.term)) && address_base(piece->value.term) != object->base)
      return true;
  return false;
}

static void spill(void *context, Value address) {
  Spill *write = context;
  Machine *machine = write->machine;
  Atom *base = address_base(address.term);
  const Site *site = base_site(base);
  if (!base || (site && (site->kind == SITE_FUNCTION || site->kind == SITE_HANDLE ||
                         (site->global && site->global->is_constant))))
    return;
  Object *object = object_copy(memory_object(machine, write->state, base));
  object->references = 1;
  Region region = memory_rest(machine, write->state, address);
  if (base_on_gpu(base)) {
    bool is_constant = site && site->global && site->global->space == IR_SPACE_CONSTANT;
    if (!is_constant && !(write->depth && holds_structure(object)))
      memory_fill(machine, write->state, region, write->content, write->may_wipe ? SURE_UNKNOWN : SURE_SOMETIMES,
                  write->here);
  } else if (holds_structure(object)) {
    // Which fields change is not known. Keeping them all keeps the buffers that they hold, and their sizes.
    if (write->content.secret && !write->depth)
      memory_fill(machine, write->state, region, write->content, SURE_SOMETIMES, write->here);
  } else {
    Value content = write->content;
    Value old = memory_content(machine, write->state, (Region){{address.term}, region.width});
    if (!write->may_wipe) value_absorb(&content, old);
    memory_fill(machine, write->state, region, content, SURE_YES, write->here);
  }
  Range range = range_make(machine_prover(machine, write->state),
                           memory_place(machine, write->state, address.term).offset, region.width, NULL, NULL);
  for (uint32_t i = 0; write->depth && i < object->pieces.count; i++) {
    Value inner = object->pieces.items[i].value;
    if (!piece_holds_address(&object->pieces.items[i]) || address_base(inner.term) == base) continue;
    if (range_disjoint(machine_prover(machine, write->state), range, object->pieces.items[i].range)) continue;
    if (base_on_gpu(address_base(inner.term)) && !machine->on_device && !write->content.secret) continue;
    if (!inner.label) inner.label = address.label;
    Spill deeper = *write;
    deeper.depth--;
    spill(&deeper, inner);
  }
  object_release(object);
}

static Value input_of(Machine *machine, const Call *call, const State *state, uint32_t index) {
  Value argument = call->arguments[index];
  if (call->function && index < call->function->parameter_count && call->function->parameters[index].is_result)
    return (Value){0};
  if (call->function && index < call->function->parameter_count &&
      call->function->parameters[index].type.kind == IR_POINTER && address_base(argument.term))
    address_base(argument.term)->is_address = true;
  return memory_deep_content(machine, state, argument);
}

static Value arriving(Machine *machine, const Call *call, const Value *inputs, const SummaryOutput *output) {
  Value content = {.content = output->is_constant ? CONTENT_FILL : CONTENT_TABLE};
  if (!output->is_constant && !output->parameters && !machine->on_device) content.content = CONTENT_DATA;
  for (uint32_t i = 0; i < call->count; i++)
    if (output->parameters >> MIN(i, 63) & 1) value_absorb(&content, inputs[i]);
  if (output->secret) content = value_labelled(content, study_label(machine->study, output->secret));
  if (output->source && machine->study->options->secrets != SECRETS_DECLARED)
    content = value_labelled(content, machine_origin(machine, ORIGIN_SOURCE, output->source->name, call->context));
  return content;
}

static Value *inputs_of(Machine *machine, const Call *call, const State *state) {
  Value *inputs = g_new0(Value, call->count + 1);
  for (uint32_t i = 0; i < call->count; i++) inputs[i] = input_of(machine, call, state, i);
  return inputs;
}

static void give_result(Machine *machine, const Call *call, State *state, AtomKind kind, Value content) {
  state->result = machine_unknown(machine, kind, call->context, 0, CONTENT_DATA);
  if (call->type.kind == IR_POINTER) {
    term_sole_atom(state->result.term)->is_address = true;
    state->result.label = content.secret;
    state->result.content = CONTENT_PUBLIC;
  } else {
    value_absorb(&state->result, content);
  }
}

// The callee's names for its parameters count although its body is not run.
static void name_arguments(Machine *machine, const Call *call, State *state, Value *arguments) {
  const IrFunction *function = call->function;
  for (uint32_t i = 0; i < function->blocks[0].count; i++) {
    const IrInstruction *instruction = &function->instructions[function->blocks[0].first + i];
    if (instruction->opcode != IR_NAME || !instruction->variable ||
        instruction->operands[0] >= MIN(call->count, function->parameter_count))
      continue;
    Value *argument = &arguments[instruction->operands[0]];
    *argument = memory_name(machine, state, *argument, instruction->type, instruction->variable,
                            context_enter(machine, call->context, instruction, NULL));
  }
}

void outline_summary(Machine *machine, const Call *call, State *state) {
  machine->may_have_waited = true;
  const Summary *summary = summaries_get(machine->study->summaries, call->function);
  g_autofree Value *arguments = g_memdup2(call->arguments, call->count * sizeof(Value));
  Call named = *call;
  named.arguments = arguments;
  name_arguments(machine, call, state, arguments);
  g_autofree Value *inputs = inputs_of(machine, &named, state);
  for (uint32_t i = 0; i < MIN(call->count, call->function->parameter_count); i++) {
    if (summary->kept >> MIN(i, 63) & 1) memory_escape(machine, state, arguments[i]);
    if (summary->outputs[i].is_written || !call->function->parameters[i].is_read_only)
      stale_forget_all(machine, state, arguments[i]);
    if (!summary->outputs[i].is_written) continue;
    Value content = arriving(machine, call, inputs, &summary->outputs[i]);
    // Which of an object's buffers a launcher writes cannot be told from here; it is checked on its own for that.
    uint32_t depth = !machine->on_device && study_traits(machine->study, call->function) & TRAIT_GPU ? 0 : 2;
    value_visit_addresses(arguments[i], spill,
                          &(Spill){machine, state, call->context, content, depth, content.content <= CONTENT_FILL});
  }
  for (uint32_t i = 0; i < summary->global_count; i++) {
    Value content = arriving(machine, call, inputs, &summary->global_outputs[i]);
    stale_forget_all(machine, state, machine_global(machine, summary->globals[i]));
    spill(&(Spill){machine, state, call->context, content, 1, content.content <= CONTENT_FILL},
          machine_global(machine, summary->globals[i]));
  }
  give_result(machine, call, state, ATOM_UNKNOWN, arriving(machine, call, inputs, &summary->result));
}

bool outline_gets_secret(Machine *machine, const Call *call, const State *state) {
  for (uint32_t i = 0; i < call->count; i++)
    if (input_of(machine, call, state, i).secret) return true;
  return false;
}

void outline_too_large(Machine *machine, const Call *call) {
  const IrFunction *function = call->function;
  if (function->flags & IR_FUNCTION_SYSTEM) return;
  VECTOR_EACH (gap, machine->gaps)
    if (span_equal(gap->span, function->span)) return;
  VECTOR_PUSH(machine->gaps, (Gap){GAP_FUNCTION, function->span, function->name,
                                   "it works on a secret and is too large to follow inside, so what it leaves in "
                                   "shared and local memory is not judged",
                                   "review its arrays by hand, or split it"});
}

bool outline_only_computes(Machine *machine, const Call *call, const State *state) {
  const Summary *summary = summaries_get(machine->study->summaries, call->function);
  g_autofree Value *inputs = inputs_of(machine, call, state);
  for (uint32_t i = 0; i < MIN(call->count, call->function->parameter_count); i++)
    if (summary->outputs[i].is_written && arriving(machine, call, inputs, &summary->outputs[i]).content <= CONTENT_FILL)
      return false;
  return true;
}

typedef struct {
  Machine *machine;
  State *state;
  const Context *here;
} Use;

static void use(void *context, Value address) {
  Use *user = context;
  memory_use(user->machine, user->state, address, user->here);
}

void outline_external(Machine *machine, const Call *call, State *state) {
  machine->may_have_waited = true;
  const IrFunction *function = call->function;
  bool is_system = function && function->flags & IR_FUNCTION_SYSTEM;
  Value content = {.content = CONTENT_DATA};
  for (uint32_t i = 0; i < call->count; i++) {
    value_absorb(&content, input_of(machine, call, state, i));
    value_visit_addresses(call->arguments[i], use, &(Use){machine, state, call->context});
  }
  for (uint32_t i = 0; i < call->count; i++) {
    const IrParameter *parameter = function && i < function->parameter_count ? &function->parameters[i] : NULL;
    // What an indirect call does is not known at all: it may be the owner's own deleter.
    if (!function && !machine->on_device) memory_escape(machine, state, call->arguments[i]);
    if (base_is(address_base(call->arguments[i].term), SITE_HEAP) && !(parameter && parameter->is_read_only))
      memory_escape(machine, state, call->arguments[i]);
    // A description or a table of addresses may lead to a buffer that is written, though it is itself only read.
    if (!base_is(address_base(call->arguments[i].term), SITE_BUFFER) || !parameter || !parameter->is_read_only ||
        holds_structure(memory_object(machine, state, address_base(call->arguments[i].term))))
      stale_forget_all(machine, state, call->arguments[i]);
    if (parameter && parameter->is_read_only) continue;
    uint32_t depth = !function || (parameter && parameter->copied_size && !is_system) ? 1 : 0;
    value_visit_addresses(call->arguments[i], spill, &(Spill){machine, state, call->context, content, depth});
  }
  give_result(machine, call, state,
              call->type.kind == IR_POINTER ? ATOM_INPUT : boundary_received(machine, call->context, 0)->kind, content);
}

void outline_not_compiled(Machine *machine, const Call *call, State *state) {
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < call->count; i++)
    memory_collect(machine, state, call->arguments[i], LIMIT_REACH_DEPTH, bases);
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    if (!base_on_gpu(object->base) || object->life != LIFE_LIVE || !g_hash_table_contains(bases, object->base))
      continue;
    state_own(state, i)->is_excused = true;
    machine_gap(machine, call->context,
                arena_printf(machine->arena,
                             "a GPU buffer is passed to `%s`, which could not be compiled, so the buffer is not judged",
                             call->function->name),
                "mend the gap that is reported for that function");
  }
}

void outline_unfollowed(Machine *machine, const Call *call, State *state) {
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  const GPtrArray *globals = program_globals_used(machine->study->program, call->function);
  for (uint32_t i = 0; i < call->count; i++) memory_collect(machine, state, call->arguments[i], UINT32_MAX, bases);
  for (guint i = 0; i < globals->len; i++)
    memory_collect(machine, state, machine_global(machine, globals->pdata[i]), UINT32_MAX, bases);
  uint32_t traits = study_traits(machine->study, call->function);
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    if (!base_on_gpu(object->base) || object->life != LIFE_LIVE || !g_hash_table_contains(bases, object->base))
      continue;
    bool holds_secret = object_holds_secret(object);
    stale_forget(state, object->base);
    if (traits & TRAIT_RELEASES) state_own(state, i)->has_escaped = true;
    if (!holds_secret || !(traits & (TRAIT_RELEASES | TRAIT_FILLS))) continue;
    machine_gap(
        machine, call->context,
        arena_printf(machine->arena,
                     "`%s` is too large to follow from here, and may wipe or release a buffer that holds a secret",
                     call->function->name),
        "review it by hand, or split it");
  }
  machine->summarised++;
}
