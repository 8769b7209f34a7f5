// Reading rows, and finding the one for a function.
#include "model/model.h"

#include <string.h>

typedef enum { DECLARED, USERS, SYSTEMS } Origin;

static const Model *find(const Models *models, const char *symbol, const char *name, Origin origin) {
  IrFunction function = {.symbol = symbol,
                         .name = name ? name : symbol,
                         .block_count = origin != DECLARED,
                         .flags = origin == SYSTEMS ? IR_FUNCTION_SYSTEM : 0};
  return models_find(models, &function);
}

static void test_lookup(void) {
  static const struct {
    const char *symbol, *name;
    Origin origin;
    const char *row;
  } CASES[] = {
      {"cudaMalloc", NULL, DECLARED, "cudaMalloc"},
      {"cudaMemcpyAsync_ptsz", NULL, DECLARED, "cudaMemcpyAsync"},
      {"cuMemcpyHtoD_v2_ptds", NULL, DECLARED, "cuMemcpyHtoD"},
      {"cudaGetDeviceProperties_v2", NULL, DECLARED, "cuda*"},
      {"cudaGraphAddHostNode", NULL, DECLARED, "cudaGraph*"},
      {"cuDeviceGet", NULL, DECLARED, "cuDev*"},
      {"cumulative_sum", NULL, DECLARED, NULL},
      {"cudaRender", NULL, USERS, NULL},
      {"_Z9cudaChecki", "cudaCheck", DECLARED, NULL},
      {"_ZL10cudaMallocIfE9cudaErrorPPT_m", "cudaMalloc", SYSTEMS, NULL},
      {"_Z4readR4File", "read", DECLARED, NULL},
      {"asm:ld.global.cs.f32 $0, [$1];", NULL, DECLARED, "asm:ld.*"},
      {"asm:", NULL, DECLARED, "asm:"},
      {"asm:st.global.u32 [$0], $1;", NULL, DECLARED, NULL},
      {"randombytes", NULL, USERS, "randombytes"},
      {"llvm.memcpy.p0.p0.i64", NULL, DECLARED, "llvm.memcpy.*"},
      {"llvm.nvvm.barrier.cta.sync.aligned.all", NULL, DECLARED, "llvm.nvvm.barrier*"},
      {"_ZNKSs4sizeEv", "std::basic_string::size", SYSTEMS, "std::basic_string::size"},
      {"_ZNSs6appendEPKc", "std::basic_string::append", SYSTEMS, "std::basic_string::*"},
      {"_ZNSs6appendEPKc", "std::basic_string::append", USERS, NULL},
      {"_ZNSt6vectorIiE4sizeEv", "std::vector::size", SYSTEMS, NULL},
      {"_Z11curand_inityyyP5State", "curand_init", DECLARED, "curand_init"},
  };
  Models *models = models_new();
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    const Model *model = find(models, CASES[i].symbol, CASES[i].name, CASES[i].origin);
    g_assert_cmpstr(model ? model->name : NULL, ==, CASES[i].row);
  }
  g_assert_true(models_is_per_thread(&(IrFunction){.symbol = "cudaMemset_ptds"}));
  g_assert_false(models_is_per_thread(&(IrFunction){.symbol = "cuMemAlloc_v2"}));
  g_assert_true(models_is_secret_path(models, "/dev/urandom"));
  g_assert_false(models_is_secret_path(models, "/dev/zero"));
  models_free(models);
}

static void check_operand(ModelOperand found, ModelOperand expected) {
  g_assert_cmpmem(&found, sizeof found, &expected, sizeof expected);
}

static void test_row(void) {
  Models *models = models_new();
  g_assert_true(
      models_add(models,
                 "version: 1\ngpu: true\nfunctions:\n"
                 "- {name: [a, b], effect: copy, buffer: 2, source: -1, bytes: 2+8, rows: 0+4:4, value: =-3,\n"
                 "   out: result, families: [pinned, vmm], waits: true}\n"
                 "- {name: c, effect: none, gpu: false}\n",
                 NULL));
  const Model *model = find(models, "b", NULL, DECLARED);
  g_assert_cmpint(model->effect, ==, EFFECT_COPY);
  g_assert_cmpuint(model->flags, ==, MODEL_GPU | MODEL_WAITS);
  g_assert_cmpuint(model->families, ==, 1U << FAMILY_PINNED | 1U << FAMILY_VMM);
  check_operand(model->operands[ROLE_BUFFER], (ModelOperand){OPERAND_ARGUMENT, 2});
  check_operand(model->operands[ROLE_BYTES], (ModelOperand){OPERAND_FIELD, 2, 8, 8});
  check_operand(model->operands[ROLE_ROWS], (ModelOperand){OPERAND_FIELD, 0, 4, 4});
  check_operand(model->operands[ROLE_VALUE], (ModelOperand){OPERAND_CONSTANT, 0, -3});
  check_operand(model->operands[ROLE_OUT], (ModelOperand){OPERAND_RESULT});
  g_assert_cmpint(model_argument(model->operands[ROLE_SOURCE], 5), ==, 4);
  g_assert_cmpint(model_argument(model->operands[ROLE_BUFFER], 2), ==, -1);
  g_assert_cmpint(model_argument(model->operands[ROLE_STREAM], 5), ==, -1);
  g_assert_cmpuint(find(models, "c", NULL, DECLARED)->flags, ==, 0);
  models_free(models);
}

static void test_mistakes(void) {
  static const char *const CASES[][2] = {
      {"[]", "not a mapping"},
      {"version: [", "line "},
      {"version: 2", "unknown version `2`"},
      {"version: 1\nfunction: []", "line 2: unknown key `function`"},
      {"version: 1\nfunctions: [3]", "a row needs `name`"},
      {"version: 1\nfunctions: [{name: a}]", "a row needs `effect`"},
      {"version: 1\nfunctions: [{name: a, effect: wipe}]", "unknown effect `wipe`"},
      {"version: 1\nfunctions: [{name: a, effect: fill, size: 1}]", "unknown key `size`"},
      {"version: 1\nfunctions: [{name: a, effect: fill, bytes: 1+}]", "bad operand `1+`"},
      {"version: 1\nfunctions: [{name: a, effect: fill, bytes: 1+0:9}]", "bad operand"},
      {"version: 1\nfunctions: [{name: a, effect: fill, kept: 1}]", "expected true or false"},
      {"version: 1\nfunctions: [{name: a, effect: allocate, family: heap}]", "unknown family `heap`"},
      {"version: 1\nfunctions: [{name: free, effect: none}]", "second row for `free`"},
  };
  Models *models = models_new();
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(models_add(models, CASES[i][0], &error));
    if (!strstr(error->message, CASES[i][1])) g_assert_cmpstr(error->message, ==, CASES[i][1]);
  }
  models_free(models);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/model/lookup", test_lookup);
  g_test_add_func("/model/row", test_row);
  g_test_add_func("/model/mistakes", test_mistakes);
  return g_test_run();
}
