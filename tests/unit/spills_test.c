// Spill sizes, from a real ptxas where there is one.
#include "front/front.h"

#define FIXTURE SEEP_SOURCE_DIR "/tests/fixtures/spills/kernels.cu"

typedef struct {
  uint32_t wide, narrow, caller;
} Sizes;

static uint32_t measure_kernel(const Front *front, const char *name) {
  const GPtrArray *units = front_units(front);
  const IrUnit *device = units->pdata[units->len - 1];
  for (uint32_t i = 0; i < device->symbol_count; i++) {
    const IrFunction *function = device->symbols[i].function;
    if (function && function->flags & IR_FUNCTION_KERNEL && g_str_equal(function->name, name))
      return front_spill_bytes(front, function);
  }
  g_assert_not_reached();
}

static Sizes measure(void) {
  FrontOptions options = {(const char *[]){FIXTURE, NULL}, .jobs = 1, .timeout_seconds = 300, .max_memory_mb = 4096,
                          .use_cache = true};
  Report *report = report_new();
  Front *front = front_load(&options, report, NULL);
  g_assert_nonnull(front);
  Sizes sizes = {measure_kernel(front, "wide"), measure_kernel(front, "wide_not"), measure_kernel(front, "caller")};
  report_free(report);
  front_free(front);
  return sizes;
}

static void test_sizes(void) {
  g_autofree char *ptxas = g_find_program_in_path("ptxas");
  if (!ptxas || !g_strcmp0(g_getenv("SEEP_CUDA_PATH"), "none")) {
    g_test_skip("ptxas is not installed");
    return;
  }
  Sizes sizes = measure();
  uint32_t least = (300 - 255) * 4;
  g_assert_cmpuint(sizes.narrow, ==, 0);
  g_assert_true(sizes.wide >= least && sizes.wide != IR_NONE);
  g_assert_true(sizes.caller >= least && sizes.caller != IR_NONE);
  Sizes cached = measure();
  g_assert_cmpmem(&sizes, sizeof sizes, &cached, sizeof cached);
}

static void test_hidden_toolkit(void) {
  g_setenv("SEEP_CUDA_PATH", "none", TRUE);
  g_assert_cmpuint(measure().wide, ==, IR_NONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/spills/sizes", test_sizes);
  g_test_add_func("/spills/hidden-toolkit", test_hidden_toolkit);
  return g_test_run();
}
