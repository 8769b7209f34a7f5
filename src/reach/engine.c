// Chooses where a sweep runs. REACH_AUTO means the CPU: no GPU has yet been measured to beat it (docs/hardware.md), and
// opening one takes longer than most queries do.
#include "reach/engine.h"

#include "reach/sweep.h"

enum {
  EDGES_FOR_THREAD = 1 << 15,
  PASSES_BEFORE_SPLIT = 4, // Splitting a circuit costs about as much as so many passes.
};

ReachEngine engine_default(void) { return (ReachEngine){{REACH_CPU, 1}, false, sweep_has_vectors(), EDGES_FOR_THREAD}; }

ReachEngine *reach_engine_new(ReachOptions options, GError **error) {
  g_autoptr(ReachEngine) engine = g_new(ReachEngine, 1);
  *engine = engine_default();
  engine->options = options;
  g_mutex_init(&engine->lock);
  if (options.backend == REACH_GPU) {
    engine->always_sweeps = true;
    if (!(engine->sweeper = sweeper_new(error))) return NULL;
  }
  return g_steal_pointer(&engine);
}

void reach_engine_free(ReachEngine *engine) {
  if (!engine) return;
  sweeper_free(engine->sweeper);
  g_mutex_clear(&engine->lock);
  g_free(engine);
}

const char *reach_engine_name(const ReachEngine *engine) {
  if (engine->sweeper) return vulkan_info(engine->sweeper->device)->name;
  return engine->uses_vectors ? "CPU with AVX2" : "CPU";
}

static bool sweep_on_device(ReachEngine *engine, const Question *question, const Circuit *circuit, Answer *answer) {
  g_autoptr(GError) error = NULL;
  g_mutex_lock(&engine->lock);
  bool is_done = engine->sweeper && sweeper_run(engine->sweeper, question, circuit, answer, &error);
  if (error) {
    g_prefix_error(&error, "the CPU takes over from %s: ", vulkan_info(engine->sweeper->device)->name);
    if (engine->options.warn) engine->options.warn(engine->options.warn_context, error->message);
    g_clear_pointer(&engine->sweeper, sweeper_free);
  }
  g_mutex_unlock(&engine->lock);
  return is_done;
}

void engine_sweep(ReachEngine *engine, const Question *question, Circuit *circuit, unsigned threads, Answer *answer) {
  bool wants_device = engine->options.backend == REACH_GPU; // There, pieces are also what runs side by side.
  circuit_arrange(circuit, wants_device || MIN(circuit->seeds.count, circuit->taps.count) >
                                               PASSES_BEFORE_SPLIT * CIRCUIT_MASK_BITS);
  if (circuit->pieces.count && !(wants_device && sweep_on_device(engine, question, circuit, answer)))
    sweep_circuit(question, circuit, threads, engine->uses_vectors, answer);
  circuit_trim(circuit);
  VECTOR_PUSH(answer->circuits, circuit);
}
