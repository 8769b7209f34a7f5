// What library functions do, as rows of the YAML under models/, which is built into the binary.
// A row is one effect with its operands. In YAML the keys are these names in lower case, without the prefix.
// An operand is written `2` (machine-level argument 2), `-1` (the last), `2+8` (the 8 bytes at offset 8 of what
// argument 2 points to), `2+8:4` (4 bytes there), `=4` (a constant) or `result`.
#pragma once

#include "ir/ir.h"

#include <glib.h>

typedef enum {
  EFFECT_NONE,    // Touches no memory that matters and keeps no pointer: printf, cudaGetErrorString, free of a handle.
  EFFECT_QUERY,   // Writes ordinary run-time data through `out` (every writable pointer if absent); keeps no pointer.
  EFFECT_OPAQUE,  // Has a body that is not worth entering: treated as an external function. `buffer` then measures
                  // `bytes`, if that is an integer.
  EFFECT_COMPUTE, // The result is computed from the arguments and what they point to; writes nothing.
  EFFECT_MEASURE, // The result is a length of what `buffer` points to: stable while that is unchanged, never secret.
  EFFECT_VIEW,    // Returns `buffer` (plus `offset`), or stores it through `out`: string::data, cudaGetSymbolAddress.
  EFFECT_MINIMUM,
  EFFECT_MAXIMUM,  // Of integer arguments 0 and 1.
  EFFECT_ALLOCATE, // `bytes` (times `rows`, `layers`) of `family`, through `out`; the pitch through `pitch_out`;
                   // `stream`. `value` present: filled with it (calloc). `source` present: starts as a copy of it
                   // (realloc). With MODEL_KEPT nobody has to release it.
  EFFECT_RELEASE,  // `buffer`, which must be of a family in `families`; on `stream` if present. `value` present: it
                   // wipes what it takes back.
  EFFECT_FILL,     // `bytes` times `element_size` of `buffer` with `value` (absent: 0); `pitch`, `rows`, `layers`;
                   // `stream`.
  EFFECT_COPY,     // `bytes` from `source` to `buffer`. Each side may have an offset, a first row and a pitch; `rows`,
               // `layers`. A side that may be an array instead names it in `array` or `source_array`. No `bytes`: a C
               // string.
  EFFECT_INPUT,  // Writes run-time data to `bytes` (times `element_size`) of `buffer`; secret if `source` is a secret
                 // handle.
  EFFECT_SECRET, // The same, always secret. `buffer: result` for a returned pointer or value.
  EFFECT_OPEN,   // Opens the path `source`. The handle (`out`: `result` or an object) is secret if the path is a secret
                 // device.
  EFFECT_MAP,    // Maps VMM handle `source` at address `buffer`, for `bytes`.
  EFFECT_UNMAP,  // `bytes` at `buffer`.
  EFFECT_RESET,  // Releases all but stream-ordered and VMM memory, which belong to no context.
  EFFECT_SELECT, // Makes current device `value`, context `source`, or a new one through `out`. A reset may have a
                 // `source`.
  EFFECT_STREAM_CREATE, // Through `out`; non-blocking if bit 0 of `value` is set.
  EFFECT_HANDLE_CREATE, // An event or another handle through `out`. With `source`, the new handle stands for that one.
  EFFECT_SYNCHRONIZE,   // The host waits for `stream`, or `event`, or with neither for the device.
  EFFECT_EVENT_RECORD,  // `event` on `stream`.
  EFFECT_EVENT_WAIT,    // `stream` waits for `event`.
  EFFECT_LAST_ERROR,    // Returns the status of earlier work.
  EFFECT_CAPTURE_BEGIN, // On `stream`.
  EFFECT_CAPTURE_END,   // On `stream`; the graph goes through `out`.
  EFFECT_GRAPH_LAUNCH,  // Graph `source` on `stream`.
  EFFECT_LAUNCH_PUSH,
  EFFECT_LAUNCH_POP, // The two halves of <<<>>>: argument i of the push goes to the pop's pointers.
  EFFECT_LAUNCH,     // `function` with the argument array `source`, on `stream`. `grid` and `block` hold x, or x and y
                     // packed in 8 bytes when `grid_y` is absent; `bytes` is the dynamic shared memory.
  EFFECT_THREAD_INDEX, // Register `value`: 0-2 threadIdx, 3-5 blockIdx, 6-8 blockDim, 9-11 gridDim, 12 warpSize, 13 the
                       // lane.
  EFFECT_BARRIER,      // Of the block; with `value`, of so many threads.
  EFFECT_UPDATE,       // An atomic read and write of `buffer` with the other arguments.
  EFFECT_EXIT,         // Ends the process with status `value`; absent: an error.
  EFFECT_AT_EXIT,      // Calls `function` with `buffer` when the process ends normally.
  EFFECT_THROW,        // Throws `buffer` of type `source`; absent: rethrows.
  EFFECT_INVOKE,       // Calls `function` with `buffer`, now or on another thread: pthread_create.
  EFFECT_TENSOR,       // An `operation` on PyTorch's tensors. With a `family`, it allocates one.
  EFFECT_COUNT,
} Effect;

typedef enum {
  // The functions of models/include/torch/seep_tensor_core.h, with their arguments in the order declared there.
  OPERATION_DIM,
  OPERATION_NUMEL,
  OPERATION_SIZE,
  OPERATION_STRIDE,
  OPERATION_SIZES,
  OPERATION_STRIDES,
  OPERATION_STORAGE_OFFSET,
  OPERATION_IS_CONTIGUOUS,
  OPERATION_DTYPE,
  OPERATION_DEVICE,
  OPERATION_DTYPE_SIZE,
  OPERATION_SHAPES_EQUAL,
  OPERATION_DATA,
  OPERATION_RESHAPE,
  OPERATION_FLATTEN,
  OPERATION_SLICE,
  OPERATION_NARROW,
  OPERATION_SELECT,
  OPERATION_TRANSPOSE,
  OPERATION_PERMUTE,
  OPERATION_UNSQUEEZE,
  OPERATION_SQUEEZE,
  OPERATION_RETYPE,
  OPERATION_AS_STRIDED,
  OPERATION_EMPTY,
  OPERATION_EMPTY_LIKE,
  OPERATION_FROM_BLOB,
  OPERATION_CONTIGUOUS,
  OPERATION_TO,
  OPERATION_FILL,
  OPERATION_WRITE,
  OPERATION_COPY,
  OPERATION_READ,
  OPERATION_RESIZE,
  OPERATION_FORGET,
  OPERATION_REGISTER,
  // Operators that are only declared. Their tensors are found by the types of their parameters.
  OPERATION_COMPUTE,   // Reads them and gives new ones; or is in place or has `out=`, if its name says so.
  OPERATION_MAP,       // The same, and the result has the shape of the first.
  OPERATION_BLEND,     // The same, but whether it reads the first depends on a factor.
  OPERATION_PICK,      // The same, but which elements it reads depends on the data.
  OPERATION_CREATE,    // Reads none, and gives a new one that is written.
  OPERATION_ASK,       // Reads no element, and gives the same answer each time.
  OPERATION_OVERWRITE, // Writes all of the first without reading it.
  OPERATION_UPDATE,    // Reads and writes the first.
  OPERATION_MASK,      // Writes those elements of the first that the data chooses, which may be none.
  OPERATION_ALTER,     // Writes some of the first, or gives views of it that cannot be placed.
  OPERATION_COUNT,
} Operation;

typedef enum {
  FAMILY_HOST,
  FAMILY_DEVICE,
  FAMILY_MANAGED,
  FAMILY_PINNED,
  FAMILY_ARRAY, // Here and for mipmaps, `bytes` is the width in elements, and 0 `rows` or `layers` mean 1.
  FAMILY_MIPMAP,
  FAMILY_ORDERED,
  FAMILY_VMM,
  FAMILY_ADDRESS, // A reserved address range with no memory behind it.
  FAMILY_COUNT,
} Family;

typedef enum {
  ROLE_BUFFER,
  ROLE_SOURCE,
  ROLE_OUT,
  ROLE_BYTES,
  ROLE_ELEMENT_SIZE,
  ROLE_VALUE,
  ROLE_ROWS,
  ROLE_LAYERS,
  ROLE_END,
  ROLE_SOURCE_END, // In place of `bytes`: the end of the range that starts at `buffer` or `source`.
  ROLE_OFFSET,
  ROLE_ROW,
  ROLE_PITCH,
  ROLE_ARRAY,
  ROLE_SOURCE_OFFSET,
  ROLE_SOURCE_ROW,
  ROLE_SOURCE_PITCH,
  ROLE_SOURCE_ARRAY,
  ROLE_PITCH_OUT, // Where the pitch goes: an argument that points there, or `0+8` for that place in what argument 0
                  // points to.
  ROLE_STREAM,
  ROLE_EVENT,
  ROLE_GRAPH, // The work becomes a node of this graph, instead of going on a stream. The argument before it gets the
              // node,
              // and the two after it list the nodes that it depends on.
  ROLE_FUNCTION,
  ROLE_GRID,
  ROLE_GRID_Y,
  ROLE_GRID_Z,
  ROLE_BLOCK,
  ROLE_BLOCK_Y,
  ROLE_BLOCK_Z,
  // The driver's copy descriptors hold three addresses for each side. Its memory type says which one counts: 1 for
  // `host`, 3 for `array`, else `buffer`. The source's roles go the same way.
  ROLE_MEMORY_TYPE,
  ROLE_HOST,
  ROLE_SOURCE_MEMORY_TYPE,
  ROLE_SOURCE_HOST,
  ROLE_LAYER, // The first layer of a 3D copy.
  ROLE_SOURCE_LAYER,
  ROLE_COUNT,
} Role;

typedef enum { OPERAND_ABSENT, OPERAND_ARGUMENT, OPERAND_FIELD, OPERAND_CONSTANT, OPERAND_RESULT } OperandKind;

typedef struct {
  OperandKind kind;
  int32_t argument;
  int32_t number; // A field's offset, or the constant.
  int32_t size;
} ModelOperand;

// Boolean keys of a row.
enum {
  MODEL_GPU =
      1 << 0, // A call of the GPU's API: returns a status, 0 on success. Work without `stream` goes on stream 0.
  MODEL_WAITS = 1 << 1, // The host waits until this work is done.
  MODEL_ITERATORS =
      1 << 2, // An algorithm over iterators: `bytes` counts elements, `value` is a reference, and there is no status.
  MODEL_KEPT = 1 << 3,      // A fill that compilers do not remove: explicit_bzero.
  MODEL_C_ONLY = 1 << 4,    // A prefix that applies only to functions with C linkage and no body.
  MODEL_OVERLOADS = 1 << 5, // An unqualified name that also applies to C++ overloads with no body.
};

typedef struct {
  const char *name;
  Effect effect;
  Operation operation;
  Family family;
  uint32_t families; // One bit for each Family.
  uint32_t flags;
  ModelOperand operands[ROLE_COUNT];
} Model;

// The argument that an operand uses in a call with `count` arguments, or -1 if it uses none or the call has too few.
static inline int32_t model_argument(ModelOperand operand, uint32_t count) {
  if (operand.kind != OPERAND_ARGUMENT && operand.kind != OPERAND_FIELD) return -1;
  int32_t index = operand.argument < 0 ? (int32_t)count + operand.argument : operand.argument;
  return index >= 0 && index < (int32_t)count ? index : -1;
}

typedef struct Models Models;

// Reads the built-in rows. The result is read-only and may be shared between threads.
Models *models_new(void);
void models_free(Models *models);
// Adds the rows of one more YAML document. False with `error` if it is malformed or repeats a name.
bool models_add(Models *models, const char *text, GError **error);
// Gives a symbol this row, in place of any that it has.
void models_put(Models *models, const char *symbol, Model model);

// The row for a function, or NULL. A row's name is a symbol (looked up without `_ptds` or `_ptsz`, then without `_v2`
// or `_v3`), or a qualified name, or a prefix of one that ends in `*`; the longest match wins. Exact symbols apply to
// any function. Qualified names and prefixes apply only to functions that are declared only or come from system
// headers, and never to the toolkit's C++ overloads of a C function, which are entered and lead to it. A declared
// function of one of the `operator_scopes` has the row of `aten::` and the last part of its name.
const Model *models_find(const Models *models, const IrFunction *function);
// Whether stream 0 means the calling thread's own stream in calls of this function.
bool models_is_per_thread(const IrFunction *function);
// Whether reading this path gives secrets: /dev/urandom.
bool models_is_secret_path(const Models *models, const char *path);
