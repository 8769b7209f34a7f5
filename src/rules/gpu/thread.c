// A host thread runs to its end where it is made. One that waits for its maker, as a pool's worker does, has no end
// there, and would take the rest of the program with it. Its maker then goes on as if the thread's body were unknown.
#include "rules/gpu/call.h"

// The prelude's function through which every std::thread starts.
#define THREAD_RUNNER "__seep_run_thread"

State *thread_before(Machine *machine, const Call *call, const State *state) {
  if (!call->function || machine->on_device) return NULL;
  const Model *model = program_model(machine->study->program, call->function);
  bool starts_thread = model ? model->effect == EFFECT_INVOKE : g_str_equal(call->function->symbol, THREAD_RUNNER);
  return starts_thread ? state_clone(state) : NULL;
}

void thread_after(Machine *machine, const Call *call, State *before, bool has_ended, States *out) {
  if (!before || has_ended || machine->is_stopped) {
    state_free(before);
    return;
  }
  outline_external(machine, call, before);
  VECTOR_PUSH(*out, before);
}
