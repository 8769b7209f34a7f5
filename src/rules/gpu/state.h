// One path's view of the program: its objects, what their bytes hold, and its facts.
// States share objects and copy one only to change it. Whoever holds a State frees it or passes it on.
#pragma once

#include "model/model.h"
#include "rules/gpu/facts.h"

// What bytes hold, from least to most telling. Joining two takes the larger.
typedef enum {
  CONTENT_UNWRITTEN,
  CONTENT_ZERO,
  CONTENT_FILL,   // One constant, repeated.
  CONTENT_TABLE,  // Other constants.
  CONTENT_PUBLIC, // Run-time data that is known not to be secret: a public result, or an address.
  CONTENT_DATA,
  CONTENT_SECRET,
} Content;

typedef enum {
  ORIGIN_NAME,
  ORIGIN_DECLARED,
  ORIGIN_SOURCE,
  ORIGIN_WIPE,
  ORIGIN_ALL,
  ORIGIN_PUBLIC,
  ORIGIN_MEASURE
} OriginKind;

// Why something is secret; or, as a label, that it is not.
typedef struct {
  OriginKind kind;
  const char *name;
  Span span;
} Origin;

typedef struct {
  Term term;
  const Origin *secret;    // Set when the content is secret.
  const Origin *label;     // What a name says of the memory that this points to.
  const IrVariable *place; // The variable or field that this is the address of.
  Content content;
} Value;

typedef struct {
  int64_t offset, size;
  Value value;
} Part;

// The payload of an ATOM_PARTS.
typedef struct {
  uint32_t count;
  Part parts[];
} Parts;

// One execution of a call or of a loop's round, named by the way there. Interned, so paths agree on names.
typedef struct Context {
  const struct Context *parent;
  const IrInstruction *at;    // The instruction in the parent's function; NULL for an entry point or a round.
  const IrFunction *function; // The function that runs here; NULL if `at` is no call.
  uint64_t round;
  const struct Context *stack; // The same without rounds: the call stack.
  uint32_t depth;              // In calls.
} Context;

typedef enum { SITE_SLOT, SITE_HEAP, SITE_GLOBAL, SITE_FUNCTION, SITE_BUFFER, SITE_HANDLE } SiteKind;

enum { SITE_NAMES = 6 };

typedef struct Tensor Tensor;       // See tensor/shape.h.
typedef struct Tenancy Tenancy;     // See boundary.h.
typedef struct Pattern Pattern;     // See pattern.h.
typedef struct Suspicion Suspicion; // See suspicion.h.

// What an object is. The payload of an ATOM_OBJECT.
typedef struct {
  SiteKind kind;
  Family family;
  bool on_gpu;          // What it holds at its end is judged.
  bool is_private;      // A slot of a GPU thread.
  bool is_in_memory;    // Such a slot that cannot live in registers,
  bool is_indexed;      // and one that cannot because an index into it varies.
  bool is_non_blocking; // A stream.
  bool is_untracked;    // We do not know all who hold it, such as a pool that we did not see being filled.
  bool is_cached;       // It goes back to its allocator by itself, once nothing leads to it.
  bool is_host_tensor;  // Host code reads or writes its elements, so it is not on the GPU after all.
  const Tensor *shape;  // For a list of sizes or strides: whose they are.
  int64_t size;         // Of a slot; 0 if it varies.
  const Context *stack;
  const IrVariable *variable;
  const IrGlobal *global;
  const IrFunction *function;
  uint32_t name_count;
  struct {
    const IrFunction *function;
    const char *name;
  } names[SITE_NAMES]; // What each function first called the buffer.
} Site;

// Bytes [start, end), and with a pitch, `rows` such rows in all.
typedef struct {
  Term start, end, pitch, rows;
} Range;

typedef VECTOR(Range) Ranges;

// A write to GPU memory, kept for the report.
typedef struct {
  const Context *stack;
  Range range;
  bool counts_bytes; // A memset whose length is in bytes.
} Event;

#define SEEN_BY_ALL UINT64_MAX

enum {
  PIECE_UNORDERED = 1 << 0, // Its wipe may run before it is written.
  PIECE_DOUBTFUL = 1 << 1,  // Its wipe could not be decided.
  PIECE_ROUGH = 1 << 2,     // The range is an estimate from above.
  PIECE_KEPT = 1 << 4,      // A store that compilers do not remove.
  PIECE_UPDATE = 1 << 5,    // Made from what was there, so it initialises nothing.
  PIECE_REWRITTEN = 1 << 3, // Written after an earlier wipe, which `wipe` is.
  PIECE_SAMPLE = 1 << 6,    // Some of what a wipe left, for one input.
  PIECE_SPARED = 1 << 7,    // The wait that comes next may not happen.
};

// Pieces of one object may overlap where their order could not be decided; a read then joins them.
typedef struct {
  Range range;
  Value value; // With a term if the piece is one scalar.
  Term source; // If set, the byte at offset n is that which was at address source + n.
  const Event *write, *wipe;
  const Origin *covers; // A wipe over this secret that is still under way, or that a compiler may remove.
  uint64_t seen;        // The streams and events whose later work comes after the write.
  uint64_t ahead;       // Those whose later work may even come before the secret that it covers.
  uint32_t flags;
} Piece;

typedef VECTOR(Piece) Pieces;

typedef enum { LIFE_LIVE, LIFE_LOST, LIFE_RELEASED, LIFE_RESET, LIFE_FAILED } Life;

typedef struct Work Work;

typedef struct {
  uint32_t references;
  Atom *base;
  Pieces pieces;
  Range whole;     // All of its usable bytes.
  Term size;       // With padding.
  uint32_t holder; // For a buffer or host allocation: the shallowest call depth whose values may hold its address.
  // The rest is for buffers.
  Life life;
  Term status; // Of the allocation, until the path has tested it.
  Term device; // That was current when it was allocated; NULL if none had been chosen.
  Ranges unwritten;
  Pieces overtakable; // Ranges that are still unwritten for the streams that have not `seen` their first write.
  uint64_t read_seen; // Like a piece's `seen`, for the latest read while it held no secret; 0 if there is none.
  bool is_vague;      // More may be unwritten than that.
  const Suspicion *suspicions; // Where that more may be; NULL if we cannot say.
  bool is_partly_written;      // By a write that depends on the data.
  uint32_t mappings;
  bool was_mapped;
  bool is_unnamed;    // A VMM handle that was released while mapped.
  bool has_escaped;   // Its address went where we cannot follow.
  bool is_blurred;    // We may have missed its wipe or release.
  bool is_excused;    // It has a gap instead of a verdict.
  const Context *end; // Where it was released or lost.
  Span exit;          // The statement that left the function, when lost.
  bool was_thrown;
  const Context *failure;
  const Event *wiped;     // The latest wipe that met a secret.
  const Event *attempt;   // A memset over run-time data, with no use since.
  const Work *graph;      // For a graph's handle: its latest piece of work.
  const Tensor *tensor;   // The one whose handle is this object's address.
  const Tenancy *tenancy; // What the calls of boundary functions wrote; NULL if nothing.
} Object;

// A pool or arena handed out an address.
typedef struct {
  Atom *base;
  Term offset, end; // The end is known only for an arena.
  const Context *stack;
  Term pool;    // The address of the pool; NULL if it lives in globals.
  Atom *cursor; // For an arena: the object with the offset that the allocator moved on, its place there,
  Range cursor_range;
  Term before; // and its value before.
} Loan;

typedef struct {
  Atom *range, *buffer;
  Term offset, size;
} Mapping;

typedef struct {
  Value function, argument;
} Handler;

enum { LAUNCH_VALUES = 6 };

// A <<<>>> whose stub has not run yet. They nest when an argument's computation launches too.
typedef struct Configuration {
  const struct Configuration *outer;
  Value values[LAUNCH_VALUES];
} Configuration;

typedef struct {
  VECTOR(Object *) objects; // By the serial of their base. One that is absent is as it was at the start.
  Facts facts;
  VECTOR(Value) live;     // While the path waits: the values that its segment's plan lists.
  Value result;           // Of the call that just ended.
  Span turn;              // The latest jump, which may be a `return` statement.
  const Context *failure; // A GPU call that failed on this path.
  uint32_t deepest_holder;

  bool is_throwing;
  Term thrown, thrown_type;

  // Inside kernels and summarised loops: the branches taken, and what part of all paths this one stands for. The
  // guards describe the path exactly as long as the share is one half to the power of their number.
  VECTOR(Term) guards;
  double share;
  Term within; // What else holds where the guards do not describe the path exactly; or NULL.

  Term device;
  bool has_pending_work; // Some piece is not yet seen by all.
  bool has_just_wiped;   // The latest GPU work was a wipe, whose failure is not reported.
  uint64_t capturing;    // The streams and events of the graph being captured.
  const Work *captured;
  const Configuration *configuration;
  VECTOR(Loan) loans;
  VECTOR(Mapping) mappings;
  VECTOR(Handler) handlers; // To run when the process ends.
} State;

typedef VECTOR(State *) States;

State *state_new(void);
State *state_clone(const State *state);
// NULL is allowed.
void state_free(State *state);
// Frees the states and the list's storage.
void states_free(States *states);
// Moves every state of `from` to the end of `into`.
void states_move(States *into, States *from);

// The object at this base, or NULL if the path has not changed it.
Object *state_find(const State *state, const Atom *base);
// Takes a reference to `object`, in place of any object with the same base.
void state_put(State *state, Object *object);
void state_remove(State *state, const Atom *base);
// The object at this index, made this state's own so that it may be changed.
Object *state_own(State *state, uint32_t index);
// The same, for an object that the state has.
Object *state_own_base(State *state, const Atom *base);

// Whether an object, or any GPU object of a path, holds a secret.
bool object_holds_secret(const Object *object);
bool state_holds_secret(const State *state);

// A new object that nobody references yet.
Object *object_copy(const Object *model);
void object_release(Object *object);

// The atom that an address counts from, or NULL.
Atom *address_base(Term address);
// The same, but only if it is known to be an address.
Atom *address_known_base(Term address);

static inline Site *base_site(const Atom *base) {
  return base && base->kind == ATOM_OBJECT ? (Site *)base->payload : NULL;
}
static inline bool base_is(const Atom *base, SiteKind kind) { return base_site(base) && base_site(base)->kind == kind; }
static inline bool base_on_gpu(const Atom *base) { return base_site(base) && base_site(base)->on_gpu; }
static inline bool base_is_shared(const Atom *base) {
  return base_is(base, SITE_GLOBAL) && base_site(base)->global->space == IR_SPACE_SHARED;
}
static inline bool base_is_private(const Atom *base) { return base_site(base) && base_site(base)->is_private; }
static inline bool label_is_secret(const Origin *label) { return label && label->kind < ORIGIN_PUBLIC; }
static inline bool label_is_public(const Origin *label) { return label && label->kind == ORIGIN_PUBLIC; }

static inline const Parts *term_parts(Term term) {
  const Atom *atom = term ? term_atom_of(term, ATOM_PARTS) : NULL;
  return atom ? atom->payload : NULL;
}

// Raises the content of `value` to that of `other`.
static inline void value_absorb(Value *value, Value other) {
  if (other.content <= value->content) return;
  value->content = other.content;
  value->secret = other.secret;
}

static inline bool range_same(Range a, Range b) {
  return a.start == b.start && a.end == b.end && a.pitch == b.pitch && a.rows == b.rows;
}
