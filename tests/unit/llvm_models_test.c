// The rows of the CUDA API against its prototypes, as clang lowers them: every operand names an argument that exists
// and has the right kind, and every offset into a descriptor is that of the right field.
#include "llvm_fixture.h"
#include "model/document.h"
#include "model/model.h"

#define HEADERS SEEP_SOURCE_DIR "/models/include/cuda"
#define PREAMBLE "#include <cuda.h>\n#include <cuda_runtime_api.h>\n#include <stddef.h>\n"

// The C names of a model file that the header declares, as a source that takes their addresses.
static void add_references(GString *source, const char *file, const char *header) {
  g_autofree char *declared = NULL;
  g_assert_true(g_file_get_contents(header, &declared, NULL, NULL));
  yaml_document_t document;
  document_parse_embedded(&document, file);
  yaml_node_t *rows = document_get(&document, yaml_document_get_root_node(&document), "functions");
  const yaml_node_t *row = NULL;
  const yaml_node_t *name = NULL;
  for (size_t i = 0; (row = document_item(&document, rows, i)); i++)
    for (size_t j = 0; (name = document_item(&document, document_get(&document, row, "name"), j)); j++) {
      g_autofree char *call = g_strdup_printf(" %s(", document_text(name));
      if (strstr(declared, call) && call[1] != '_')
        g_string_append_printf(source, "void *use_%s = (void *)%s;\n", document_text(name), document_text(name));
    }
  yaml_document_delete(&document);
}

static bool fits_role(Role role, IrType type) {
  switch (role) {
  case ROLE_BUFFER:
  case ROLE_SOURCE: return type.kind == IR_POINTER || type.bits == 64;
  case ROLE_OUT:
  case ROLE_PITCH_OUT:
  case ROLE_ARRAY:
  case ROLE_SOURCE_ARRAY:
  case ROLE_STREAM:
  case ROLE_EVENT:
  case ROLE_GRAPH:
  case ROLE_FUNCTION: return type.kind == IR_POINTER;
  default: return type.kind == IR_INTEGER;
  }
}

static void check_row(const IrFunction *function, const Model *model) {
  for (Role role = 0; role < ROLE_COUNT; role++) {
    ModelOperand operand = model->operands[role];
    if (operand.kind != OPERAND_ARGUMENT && operand.kind != OPERAND_FIELD) continue;
    int32_t index = model_argument(operand, function->parameter_count);
    if (index >= 0 && fits_role(operand.kind == OPERAND_FIELD ? ROLE_OUT : role, function->parameters[index].type))
      continue;
    g_test_message("%s has a wrong operand for role %d", function->symbol, role);
    g_test_fail();
  }
}

static void test_arguments(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  g_autoptr(GString) source = g_string_new(PREAMBLE);
  add_references(source, "cuda-runtime.yaml", HEADERS "/cuda_runtime_api.h");
  add_references(source, "cuda-driver.yaml", HEADERS "/cuda.h");
  const IrUnit *unit =
      workspace_lower(workspace, workspace_write(workspace, "uses.cpp", source->str), "-I '" HEADERS "'");
  Models *models = models_new();
  unsigned count = 0;
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (!function || function->block_count || g_str_has_prefix(function->symbol, "_Z")) continue;
    const Model *model = models_find(models, function);
    g_assert_nonnull(model);
    check_row(function, model);
    count++;
  }
  g_assert_cmpuint(count, >, 150);
  models_free(models);
}

// The fields of a descriptor, in the order of the roles below; `-` where it has none.
static const Role ROLES[] = {ROLE_BUFFER,
                             ROLE_ARRAY,
                             ROLE_OFFSET,
                             ROLE_ROW,
                             ROLE_PITCH,
                             ROLE_SOURCE,
                             ROLE_SOURCE_ARRAY,
                             ROLE_SOURCE_OFFSET,
                             ROLE_SOURCE_ROW,
                             ROLE_SOURCE_PITCH,
                             ROLE_BYTES,
                             ROLE_ROWS,
                             ROLE_LAYERS,
                             ROLE_LAYER,
                             ROLE_SOURCE_LAYER,
                             ROLE_HOST,
                             ROLE_MEMORY_TYPE,
                             ROLE_SOURCE_HOST,
                             ROLE_SOURCE_MEMORY_TYPE};
#define RUNTIME_3D                                                                                                     \
  "dstPtr.ptr dstArray dstPos.x dstPos.y dstPtr.pitch srcPtr.ptr srcArray srcPos.x srcPos.y srcPtr.pitch "             \
  "extent.width extent.height extent.depth dstPos.z srcPos.z"
#define DRIVER                                                                                                         \
  "dstDevice dstArray dstXInBytes dstY dstPitch srcDevice srcArray srcXInBytes srcY srcPitch WidthInBytes Height "
#define DRIVER_HOST " dstHost dstMemoryType srcHost srcMemoryType"
static const char *const DESCRIPTORS[][3] = {
    {"cudaMemcpy3D", "cudaMemcpy3DParms", RUNTIME_3D},
    {"cudaMemcpy3DAsync", "cudaMemcpy3DParms", RUNTIME_3D},
    {"cuMemcpy2D", "CUDA_MEMCPY2D", DRIVER "- - -" DRIVER_HOST},
    {"cuMemcpy2DAsync", "CUDA_MEMCPY2D", DRIVER "- - -" DRIVER_HOST},
    {"cuMemcpy3D", "CUDA_MEMCPY3D", DRIVER "Depth dstZ srcZ" DRIVER_HOST},
    {"cuMemcpy3DAsync", "CUDA_MEMCPY3D", DRIVER "Depth dstZ srcZ" DRIVER_HOST},
};

static void test_descriptors(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  Models *models = models_new();
  g_autoptr(GString) source = g_string_new(PREAMBLE);
  for (size_t i = 0; i < G_N_ELEMENTS(DESCRIPTORS); i++) {
    const Model *model = models_find(models, &(IrFunction){.symbol = DESCRIPTORS[i][0]});
    const char *type = DESCRIPTORS[i][1];
    g_auto(GStrv) fields = g_strsplit(DESCRIPTORS[i][2], " ", -1);
    for (size_t j = 0; fields[j]; j++) {
      ModelOperand operand = model->operands[ROLES[j]];
      if (fields[j][0] == '-') continue;
      g_string_append_printf(source, "static_assert(offsetof(%s, %s) == %d && sizeof(%s::%s) == %d);\n", type,
                             fields[j], operand.number, type, fields[j], operand.size);
    }
  }
  // This asserts that the source compiles.
  workspace_compile(workspace, workspace_write(workspace, "offsets.cpp", source->str), "-I '" HEADERS "'");
  models_free(models);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  WORKSPACE_TEST("/models/arguments", test_arguments);
  WORKSPACE_TEST("/models/descriptors", test_descriptors);
  return g_test_run();
}
