// The keys and values of a row: each is the lower-case name of a constant of model.h, and operands have the small
// syntax that model.h describes.
#include "model/row.h"

#include <stdlib.h>
#include <string.h>

static const char *const EFFECTS[EFFECT_COUNT] = {[EFFECT_NONE] = "none",
                                                  [EFFECT_QUERY] = "query",
                                                  [EFFECT_OPAQUE] = "opaque",
                                                  [EFFECT_COMPUTE] = "compute",
                                                  [EFFECT_MEASURE] = "measure",
                                                  [EFFECT_VIEW] = "view",
                                                  [EFFECT_MINIMUM] = "minimum",
                                                  [EFFECT_MAXIMUM] = "maximum",
                                                  [EFFECT_ALLOCATE] = "allocate",
                                                  [EFFECT_RELEASE] = "release",
                                                  [EFFECT_FILL] = "fill",
                                                  [EFFECT_COPY] = "copy",
                                                  [EFFECT_INPUT] = "input",
                                                  [EFFECT_SECRET] = "secret",
                                                  [EFFECT_OPEN] = "open",
                                                  [EFFECT_MAP] = "map",
                                                  [EFFECT_UNMAP] = "unmap",
                                                  [EFFECT_RESET] = "reset",
                                                  [EFFECT_STREAM_CREATE] = "stream_create",
                                                  [EFFECT_HANDLE_CREATE] = "handle_create",
                                                  [EFFECT_SYNCHRONIZE] = "synchronize",
                                                  [EFFECT_EVENT_RECORD] = "event_record",
                                                  [EFFECT_EVENT_WAIT] = "event_wait",
                                                  [EFFECT_LAST_ERROR] = "last_error",
                                                  [EFFECT_CAPTURE_BEGIN] = "capture_begin",
                                                  [EFFECT_CAPTURE_END] = "capture_end",
                                                  [EFFECT_GRAPH_LAUNCH] = "graph_launch",
                                                  [EFFECT_LAUNCH_PUSH] = "launch_push",
                                                  [EFFECT_LAUNCH_POP] = "launch_pop",
                                                  [EFFECT_LAUNCH] = "launch",
                                                  [EFFECT_THREAD_INDEX] = "thread_index",
                                                  [EFFECT_BARRIER] = "barrier",
                                                  [EFFECT_UPDATE] = "update",
                                                  [EFFECT_SELECT] = "select",
                                                  [EFFECT_EXIT] = "exit",
                                                  [EFFECT_AT_EXIT] = "at_exit",
                                                  [EFFECT_THROW] = "throw",
                                                  [EFFECT_INVOKE] = "invoke",
                                                  [EFFECT_TENSOR] = "tensor"};
static const char *const OPERATIONS[OPERATION_COUNT] = {[OPERATION_DIM] = "dim",
                                                        [OPERATION_NUMEL] = "numel",
                                                        [OPERATION_SIZE] = "size",
                                                        [OPERATION_STRIDE] = "stride",
                                                        [OPERATION_SIZES] = "sizes",
                                                        [OPERATION_STRIDES] = "strides",
                                                        [OPERATION_STORAGE_OFFSET] = "storage_offset",
                                                        [OPERATION_IS_CONTIGUOUS] = "is_contiguous",
                                                        [OPERATION_DTYPE] = "dtype",
                                                        [OPERATION_DEVICE] = "device",
                                                        [OPERATION_DTYPE_SIZE] = "dtype_size",
                                                        [OPERATION_SHAPES_EQUAL] = "shapes_equal",
                                                        [OPERATION_DATA] = "data",
                                                        [OPERATION_RESHAPE] = "reshape",
                                                        [OPERATION_FLATTEN] = "flatten",
                                                        [OPERATION_SLICE] = "slice",
                                                        [OPERATION_NARROW] = "narrow",
                                                        [OPERATION_SELECT] = "select",
                                                        [OPERATION_TRANSPOSE] = "transpose",
                                                        [OPERATION_PERMUTE] = "permute",
                                                        [OPERATION_UNSQUEEZE] = "unsqueeze",
                                                        [OPERATION_SQUEEZE] = "squeeze",
                                                        [OPERATION_RETYPE] = "retype",
                                                        [OPERATION_AS_STRIDED] = "as_strided",
                                                        [OPERATION_EMPTY] = "empty",
                                                        [OPERATION_EMPTY_LIKE] = "empty_like",
                                                        [OPERATION_FROM_BLOB] = "from_blob",
                                                        [OPERATION_CONTIGUOUS] = "contiguous",
                                                        [OPERATION_TO] = "to",
                                                        [OPERATION_FILL] = "fill",
                                                        [OPERATION_WRITE] = "write",
                                                        [OPERATION_COPY] = "copy",
                                                        [OPERATION_READ] = "read",
                                                        [OPERATION_RESIZE] = "resize",
                                                        [OPERATION_FORGET] = "forget",
                                                        [OPERATION_REGISTER] = "register",
                                                        [OPERATION_COMPUTE] = "compute",
                                                        [OPERATION_MAP] = "map",
                                                        [OPERATION_BLEND] = "blend",
                                                        [OPERATION_CREATE] = "create",
                                                        [OPERATION_ASK] = "ask",
                                                        [OPERATION_PICK] = "pick",
                                                        [OPERATION_OVERWRITE] = "overwrite",
                                                        [OPERATION_UPDATE] = "update",
                                                        [OPERATION_MASK] = "mask",
                                                        [OPERATION_ALTER] = "alter"};
static const char *const FAMILIES[FAMILY_COUNT] = {
    [FAMILY_HOST] = "host",       [FAMILY_DEVICE] = "device", [FAMILY_MANAGED] = "managed",
    [FAMILY_PINNED] = "pinned",   [FAMILY_ARRAY] = "array",   [FAMILY_MIPMAP] = "mipmap",
    [FAMILY_ORDERED] = "ordered", [FAMILY_VMM] = "vmm",       [FAMILY_ADDRESS] = "address"};
static const char *const ROLES[ROLE_COUNT] = {[ROLE_BUFFER] = "buffer",
                                              [ROLE_SOURCE] = "source",
                                              [ROLE_OUT] = "out",
                                              [ROLE_BYTES] = "bytes",
                                              [ROLE_ELEMENT_SIZE] = "element_size",
                                              [ROLE_VALUE] = "value",
                                              [ROLE_ROWS] = "rows",
                                              [ROLE_LAYERS] = "layers",
                                              [ROLE_END] = "end",
                                              [ROLE_SOURCE_END] = "source_end",
                                              [ROLE_OFFSET] = "offset",
                                              [ROLE_ROW] = "row",
                                              [ROLE_PITCH] = "pitch",
                                              [ROLE_ARRAY] = "array",
                                              [ROLE_SOURCE_OFFSET] = "source_offset",
                                              [ROLE_SOURCE_ROW] = "source_row",
                                              [ROLE_SOURCE_PITCH] = "source_pitch",
                                              [ROLE_SOURCE_ARRAY] = "source_array",
                                              [ROLE_PITCH_OUT] = "pitch_out",
                                              [ROLE_STREAM] = "stream",
                                              [ROLE_EVENT] = "event",
                                              [ROLE_GRAPH] = "graph",
                                              [ROLE_FUNCTION] = "function",
                                              [ROLE_GRID] = "grid",
                                              [ROLE_GRID_Y] = "grid_y",
                                              [ROLE_GRID_Z] = "grid_z",
                                              [ROLE_BLOCK] = "block",
                                              [ROLE_BLOCK_Y] = "block_y",
                                              [ROLE_BLOCK_Z] = "block_z",
                                              [ROLE_MEMORY_TYPE] = "memory_type",
                                              [ROLE_HOST] = "host",
                                              [ROLE_SOURCE_MEMORY_TYPE] = "source_memory_type",
                                              [ROLE_SOURCE_HOST] = "source_host",
                                              [ROLE_LAYER] = "layer",
                                              [ROLE_SOURCE_LAYER] = "source_layer"};
// In the order of their bits.
static const char *const FLAGS[] = {"gpu", "waits", "iterators", "kept", "c_only", "overloads"};

enum { POINTER_BYTES = 8 };

static int find_name(const char *const *names, int count, const char *name) {
  for (int i = 0; name && i < count; i++)
    if (g_strcmp0(names[i], name) == 0) return i;
  return -1;
}

// Reads a decimal number that follows `lead` (0: nothing), and moves `text` past it.
static bool take_number(const char **text, char lead, int32_t *number) {
  if (lead && **text != lead) return false;
  const char *start = lead ? *text + 1 : *text;
  char *end = NULL;
  long value = strtol(start, &end, 10);
  if (end == start || value < INT32_MIN || value > INT32_MAX) return false;
  *number = (int32_t)value;
  *text = end;
  return true;
}

static bool parse_operand(const char *text, ModelOperand *operand) {
  *operand = (ModelOperand){.kind = OPERAND_RESULT};
  if (!text) return false;
  if (strcmp(text, "result") == 0) return true;
  if (take_number(&text, '=', &operand->number)) {
    operand->kind = OPERAND_CONSTANT;
    return !*text;
  }
  if (!take_number(&text, 0, &operand->argument)) return false;
  operand->kind = OPERAND_ARGUMENT;
  if (take_number(&text, '+', &operand->number)) {
    operand->kind = OPERAND_FIELD;
    if (!take_number(&text, ':', &operand->size)) operand->size = POINTER_BYTES;
    if (operand->number < 0 || operand->size <= 0 || operand->size > POINTER_BYTES) return false;
  }
  return !*text;
}

static bool set_flag(Model *model, int flag, const yaml_node_t *value, GError **error) {
  const char *text = document_text(value);
  if (g_strcmp0(text, "true") == 0)
    model->flags |= 1U << flag;
  else if (g_strcmp0(text, "false") == 0)
    model->flags &= ~(1U << flag);
  else
    return document_fail(error, value, "expected true or false, not", text);
  return true;
}

static bool set_families(Model *model, yaml_document_t *document, yaml_node_t *value, GError **error) {
  const yaml_node_t *item = NULL;
  for (size_t i = 0; (item = document_item(document, value, i)); i++) {
    int family = find_name(FAMILIES, FAMILY_COUNT, document_text(item));
    if (family < 0) return document_fail(error, item, "unknown family", document_text(item));
    if (i == 0) model->family = (Family)family;
    model->families |= 1U << family;
  }
  return true;
}

static bool set_operation(Model *model, const yaml_node_t *value, GError **error) {
  int operation = find_name(OPERATIONS, OPERATION_COUNT, document_text(value));
  if (operation < 0) return document_fail(error, value, "unknown operation", document_text(value));
  model->operation = (Operation)operation;
  return true;
}

bool row_is_flag(const char *key) { return find_name(FLAGS, G_N_ELEMENTS(FLAGS), key) >= 0; }

bool row_set(Model *model, yaml_document_t *document, const yaml_node_t *key, yaml_node_t *value, GError **error) {
  const char *name = document_text(key);
  const char *text = document_text(value);
  int role = find_name(ROLES, ROLE_COUNT, name);
  if (role >= 0) return parse_operand(text, &model->operands[role]) || document_fail(error, value, "bad operand", text);
  int flag = find_name(FLAGS, G_N_ELEMENTS(FLAGS), name);
  if (flag >= 0) return set_flag(model, flag, value, error);
  if (g_strcmp0(name, "family") == 0 || g_strcmp0(name, "families") == 0)
    return set_families(model, document, value, error);
  if (g_strcmp0(name, "operation") == 0) return set_operation(model, value, error);
  if (g_strcmp0(name, "effect") != 0) return document_fail(error, key, "unknown key", name);
  int effect = find_name(EFFECTS, EFFECT_COUNT, text);
  if (effect < 0) return document_fail(error, value, "unknown effect", text);
  model->effect = (Effect)effect;
  return true;
}
