// A host thread runs to its end where it is made. One that waits for its maker, as a pool's worker does, has no end
// there, and would take the rest of the program with it. Its maker then goes on as if the thread's body were unknown,
// which is a gap if that body may use the GPU.
#include "rules/gpu/call.h"

// The prelude's function through which every std::thread starts.
#define THREAD_RUNNER "__seep_run_thread"

State *thread_before(Machine *machine, const Call *call, const State *state) {
  if (!call->function || machine->on_device) return NULL;
  const Model *model = program_model(machine->study->program, call->function);
  bool starts_thread = model ? model->effect == EFFECT_INVOKE : g_str_equal(call->function->symbol, THREAD_RUNNER);
  return starts_thread ? state_clone(state) : NULL;
}

static const IrFunction *body_of(Machine *machine, const Call *call) {
  const Model *model = program_model(machine->study->program, call->function);
  int32_t index = model ? model_argument(model->operands[ROLE_FUNCTION], call->count) : -1;
  return index < 0 ? call->function : call_target(call->arguments[index]);
}

void thread_after(Machine *machine, const Call *call, State *before, bool has_ended, States *out) {
  if (!before || has_ended || machine->is_stopped) {
    state_free(before);
    return;
  }
  const IrFunction *body = body_of(machine, call);
  if (body && study_traits(machine->study, body) & TRAIT_GPU)
    machine_gap(machine, call->context,
                "this thread uses the GPU and waits for other threads, so seep cannot follow it to its end",
                "check by hand what it does with buffers; seep runs each thread alone, where it is made");
  outline_external(machine, call, before);
  VECTOR_PUSH(*out, before);
}
