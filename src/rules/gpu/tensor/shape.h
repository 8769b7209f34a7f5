// Shapes. A handle is the address of a tensor's storage. For the tensor that the storage was made for, the shape is in
// the Object; a view's handle has a tag added, an atom that is always 0 and whose key is the shape.
//
// Any other handle is a tensor that was given, by the caller or by an operator. Its rank is not in the source, and
// nothing can be proved about a product of unknown length. So an entry point is first surveyed: run without its
// kernels, to see which dimensions it asks for and which equalities it insists on. It is then run for each of a few
// layouts, in which every given tensor is dense, has a fixed rank, and has one symbol for each size that is free.
#pragma once

#include "rules/gpu/tensor/tensor.h"

enum {
  TENSOR_MAX_RANK = 8,
  RANK_UNKNOWN = -1,
  DEVICE_CUDA = 1,
};

// What an atom that is keyed by a Given stands for. Those of an unknown rank are opaque.
typedef enum {
  ATTRIBUTE_DTYPE,
  ATTRIBUTE_DEVICE,
  ATTRIBUTE_CONTIGUOUS,
  ATTRIBUTE_SIZE,
  ATTRIBUTE_COUNT, // The only size of a tensor that the code takes as flat. It need not fit in 32 bits.
  ATTRIBUTE_OPEN_RANK,
  ATTRIBUTE_OPEN_COUNT,
  ATTRIBUTE_OPEN_SIZE,
  ATTRIBUTE_OPEN_STRIDE,
} Attribute;

// A given tensor, and what the survey has seen the code do with it.
typedef struct {
  Term handle;
  const char *name; // NULL if it has none.
  bool is_surveyed;
  bool stays_open;         // Its sizes come from a list that we could not read, so they are not free.
  int front, back;         // How many dimensions are asked for, from each end.
  uint32_t compared_ranks; // One bit for each number that its rank is compared with.
  int innermost;           // A dimension whose stride is compared with 1: the one furthest from the end, or INT_MAX.
  bool is_counted, is_divided, is_narrowed; // Its element count is asked for, divided by a variable, cut to 32 bits.
  bool is_walked;                           // It is asked for a dimension that varies.
  bool is_bounded;                          // The code checks its sizes against another's, and lets them differ.
  int ranks[LIMIT_LAYOUTS];
} Given;

// Strides count elements. It has no padding, so that it can be compared as bytes.
struct Tensor {
  Term sizes[TENSOR_MAX_RANK], strides[TENSOR_MAX_RANK];
  Term start; // Of its first element, in bytes; NULL if it is not known where in its storage the elements are.
  Term dtype, device;
  Given *open; // With an unknown rank: the tensor that has its sizes, and `rank_shift` fewer dimensions.
  int32_t rank, rank_shift;
};

typedef enum { STAGE_NONE, STAGE_RANKS, STAGE_EQUALITIES } Stage;

struct Survey {
  GHashTable *handles;    // Term to Given.
  GHashTable *attributes; // Atom to Given.
  GHashTable *shapes;     // Every Tensor that has been kept, once.
  GHashTable *dimensions; // The Atoms of the numbers that were given for one dimension of a new tensor.
  GHashTable *limited;    // The Atoms of the sizes that the code keeps small, such as the width of a filter.
  GHashTable *estranged;  // Sites. See tensor/confirm.c.
  GHashTable *originals;  // The Site of a copy to that of the tensor whose unwritten elements it has.
  GHashTable *pins;       // An attribute's Atom to the Term that the code insists it is.
  VECTOR(Given *) givens;
  GPtrArray *counts; // Of the elements of the tensors that were allocated (Term).
  Stage stage;
  uint32_t layout, layout_count;
  uint32_t turned_layout; // The one in which `innermost` dimensions are; 0 if there is none.
  bool has_forgotten;     // A path of the survey had more facts than it can hold.
  bool has_dropped_path;  // Whose tensors may have been in a state of their own.
  uint64_t kernel_steps;

  const Call *call;   // The running call from outside.
  const States *ends; // Of that call, while its results are read.
  const IrFunction *entry;
  const IrFunction *served; // The same, if what it returns goes to Python.
  bool has_returned;        // Some path came back from it.
  bool is_confirming;       // See tensor/confirm.c.
  GHashTable *returned;     // See tensor/entry.c.
};

// The numbers of atoms that are keyed by something other than a Given. They stay clear of the indices of parameters.
enum { KEY_VIEW = -1000, KEY_ELEMENT_SIZE, KEY_RESULT, KEY_DATA, KEY_FLAG, KEY_ITEM };

// These are in tensor/shape.c.
Tensor tensor_of(Machine *machine, const State *state, Value handle);
// The shape of a tensor of which only this name is known.
Tensor tensor_given(Machine *machine, Term handle);
// A tensor of unknown rank, whose sizes no finding may rest on.
Tensor tensor_open(Machine *machine, const Context *here, Term dtype, Term device);
const Tensor *tensor_keep(Machine *machine, const Tensor *tensor);
// The handle of another view of the storage that `handle` has.
Value tensor_view(Machine *machine, Value handle, const Tensor *tensor);
// Whether a handle has a shape of ours, as opposed to being any pointer into a buffer.
bool tensor_is_known(const State *state, Value handle);
Term given_attribute(Machine *machine, Given *given, Attribute attribute, int index);
// The tensor that an atom is an attribute of, or NULL. `attribute` and `index` may be NULL.
Given *attribute_of(const Machine *machine, const Atom *atom, Attribute *attribute, int *index);

Term tensor_rank(Machine *machine, const Tensor *tensor);
Term tensor_count(Machine *machine, const Tensor *tensor);
// A size or, with ATTRIBUTE_OPEN_STRIDE, a stride. NULL if there is no such dimension.
Term tensor_measure(const Action *action, const Tensor *tensor, Attribute which, Term dimension);
// Lays a tensor out in row-major order.
void tensor_pack(Machine *machine, Tensor *tensor);
bool tensor_is_packed(Machine *machine, const Tensor *tensor);
// A constant where the path knows it, else a symbol for this dtype.
Term tensor_element_size(Machine *machine, const State *state, Term dtype);
bool tensor_allows_element_size(Machine *machine, const Facts *facts, Term dtype, int bytes);
Atom *tensor_element_symbol(Machine *machine, Term dtype);
// The bytes of its elements, from the start of the storage. False if they are not one row or evenly spaced rows.
bool tensor_footprint(Machine *machine, const State *state, const Tensor *tensor, Range *range);

// These are in tensor/list.c: the arrays that `sizes()` and `strides()` point to, and those that the code passes.
Value list_of(Machine *machine, const Tensor *tensor, Attribute which);
// The tensor whose sizes a list is, if their number is not known; else NULL.
const Tensor *list_open_owner(Machine *machine, Value list, Term count);
// What a load by the host gives, if memory gave `value`.
Value tensor_loaded(Machine *machine, State *state, Value value, IrType type);
// Reads `count` numbers. RANK_UNKNOWN if that is not a small constant.
int list_read(const Action *action, Value list, Term count, Term *numbers);

// These are in tensor/view.c.
// The shape that the lists at the action's arguments describe. A size may be -1.
Tensor view_read_shape(const Action *action, Value sizes, Value strides, Term count);
// Applies one of the operations that give a view. False if PyTorch would throw.
bool view_apply(const Action *action);

// In tensor/reader.c: narrows a path to the calls in which a read matters. False if there are none.
bool reader_assume(Machine *machine, State *reader, const Tensor *tensor);

// These are in tensor/storage.c.
Term tensor_is_cuda(Machine *machine, const Tensor *tensor);
// A number that was given for one dimension fits in 32 bits. Returns `size`, which may be NULL.
Term storage_note_dimension(Machine *machine, Term size);
// Allocates memory for a tensor, which is unwritten if it is on the GPU.
Value storage_create(const Action *action, Tensor tensor);
// Puts element sizes that the path has come to know in place of their symbols.
void storage_settle(Machine *machine, State *state);
void storage_write(const Action *action, Value handle, Value content);
// Writes the elements that the data chooses.
void storage_write_some(const Action *action, Value handle);
// ANSWER_YES, with a verdict, if some of the elements may be unwritten.
Answer storage_read(Machine *machine, State *state, Value handle, Fault fault, const Context *here);
void storage_copy(const Action *action, Value to, Value from);
// The tensor that is to blame for the unwritten elements of one: itself, unless it is a copy.
const Site *storage_original(const Machine *machine, const Site *site);
void storage_resize(const Action *action, Value handle, Tensor resized);

// These are in tensor/operator.c.
void operator_apply(const Action *action);
// A written tensor that the action's call gives, with this shape or, with NULL, any.
Value operator_result(const Action *action, const Tensor *shape, Value content);
// Adds the handles that a value is or holds, as a tuple, an optional or a list does.
typedef VECTOR(Value) Handles;
void handles_find(const State *state, Value value, Handles *handles);

// These are in tensor/survey.c.
// Runs the survey's stages: once for ranks, and then for the equalities of each layout.
void survey_run(Machine *machine, const IrFunction *function, Stage stage);
void survey_learn(Machine *machine, const States *ends);
// Has `atom` stand for `value` from now on.
void survey_pin(Machine *machine, const Atom *atom, Term value);

// These are in tensor/confirm.c.
// Whether a stale read of a tensor rests on inputs that may not exist.
bool confirm_is_guess(Machine *machine, const Facts *facts, const Object *object, const Verdict *verdict);
// Whether the written part of a tensor is measured by several numbers alone, which nothing ties to the input that the
// tensor has its size from: the caller is trusted to pass that input's dimensions.
bool confirm_restates_shape(Machine *machine, const Facts *facts, const Object *object, const Verdict *verdict);
void confirm_note_strangers(Machine *machine, const Facts *facts, const Object *object, const Verdict *verdict);
// Marks those of the verdicts from `first` on that need inputs of sizes that do not go together.
void confirm_verdicts(Machine *machine, const IrFunction *function, uint32_t first);

// In tensor/entry.c.
void extension_register(Study *study, const IrFunction *function, bool serves_gpu);
// Whether a type is a tensor, or a tuple, list or optional of them. `record` may be NULL.
bool record_holds_tensors(const char *record);
// The `return` statement by which a path has left a function.
Span tensor_exit(const IrFunction *function, const State *state);
// Runs the entry point once more, with its budgets as they were at first.
void tensor_run_once(Machine *machine, const IrFunction *function);
// The steps that the instances of a kernel's template have taken.
uint64_t *extension_kernel_steps(Study *study, const IrFunction *kernel);

// These are in tensor/terms.c.
typedef VECTOR(const Atom *) Leaves;
// Adds the atoms that a term is computed from, each once.
void term_find_leaves(Term term, Leaves *leaves);
// Replaces the atoms that are keys of `values`, inside other atoms too.
Term term_rewrite(Terms *terms, Term term, GHashTable *values);
