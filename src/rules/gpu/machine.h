// The interpreter's working memory. A Study lasts for one program and remembers what is true of its code; a Machine
// lasts for one entry point and the calls that follow it, and owns every term, context and site made on the way.
#pragma once

#include "base/limits.h"
#include "flow/summary.h"
#include "rules/gpu/gpu.h"
#include "rules/gpu/plan.h"
#include "rules/gpu/state.h"

typedef enum { WEIGHT_LIGHT, WEIGHT_HEAVY, WEIGHT_TOO_HEAVY } Weight;

typedef struct {
  Plan *plan;
  Weight weight; // Which budget it has been seen to pass.
  bool was_entered;
  uint64_t spent;   // The steps of all its runs.
  bool was_checked; // As an entry point.
  uint32_t secret_runs;
  uint32_t active;   // Its calls on the stack.
  bool serves;       // It is a boundary function, or calls one.
  bool was_repeated; // A boundary that was called after another call of one.
} Dossier;

typedef struct Extension Extension; // See tensor/entry.c.
typedef struct Survey Survey;       // See tensor/shape.h.

typedef struct {
  Program *program;
  const GpuOptions *options;
  Report *report;
  Summaries *summaries;
  Arena *arena;
  GHashTable *dossiers; // IrFunction to Dossier.
  GHashTable *origins;  // IrVariable to Origin.
  GHashTable *managers; // The names of the classes that have a method with several allocations.
  GHashTable *reads;    // An IrInstruction that reads GPU memory, to whether it was always decided.
  GHashTable *reached;  // The calls of the GPU's API (IrInstruction) that some path has made.
  bool names_secret;    // Some variable of the program is secret.
  bool has_boundaries;
  Extension *extension; // NULL unless the program uses tensors.
  int64_t deadline;     // In monotonic time; 0 for none.
  // In a library, a symbol is judged once every function has had its chance to wipe it.
  GHashTable *wiped_symbols;   // IrGlobal
  GHashTable *symbol_findings; // Finding to IrGlobal.
} Study;

typedef enum { SCOPE_LOOP, SCOPE_GRID, SCOPE_BLOCK } ScopeKind;

// A kernel's blocks, a block's threads, or a loop whose rounds are run as one. Writes whose place depends on its
// counters wait in the log.
typedef struct {
  uint32_t clock; // Terms that are at least this new vary inside the scope.
  uint32_t first_counter, first_guard, first_access, first_fact;
  double share;
  ScopeKind kind;
  bool must_repeat; // Something was read before a write that an earlier round would have made.
} Scope;

typedef struct {
  Atom *atom;
  Term count; // NULL for a loop, which its guards bound.
} Index;

typedef enum {
  SURE_YES,       // Every byte of the range is written.
  SURE_SOMETIMES, // Only for some inputs or data.
  SURE_UNKNOWN,
} Sureness;

enum { REACH_CONDITIONS = 6 };

// When an access reaches the range that it was widened to.
typedef struct {
  Sureness sureness; // Given the conditions.
  double fraction;   // Of the paths, if not all.
  uint64_t path;     // A hash of the guards that we could not use.
  bool skips_first;  // It is not made in the first round of some loop.
  // What has to hold, alike for all counters: first the guards, then that they leave some thread, then some round.
  uint32_t guard_count, thread_count, condition_count;
  Term conditions[REACH_CONDITIONS];
} Reach;

typedef enum { ACCESS_WRITE, ACCESS_READ, ACCESS_NAMING, ACCESS_BARRIER } AccessKind;

typedef struct {
  AccessKind kind;
  Atom *base;
  Piece piece;
  const Origin *naming; // The label that the piece's start was given.
  const Context *stack; // Of a read.
  Reach reach;
  const Pattern *pattern; // Where `piece` and `reach` do not say it all, and for shared memory.
  uint32_t scope;
  uint32_t loop;    // The clock of the outermost loop around it in the kernel, or 0.
  Term lane;        // Its offset before widening, with one name for the round of any loop.
  Term thread;      // What of that, or failing it of the guards, tells which thread makes it.
  bool is_for_warp; // A barrier.
  bool is_stale;    // From an earlier pass over a loop: there only for reads to see.
} Access;

// The call stacks of a memset that came last before a release, and of that buffer's allocation.
typedef struct {
  const Context *wipe, *buffer;
} Attempt;

typedef struct Verdict Verdict;

// The special registers, as models/cuda-device.yaml numbers them. The first four are followed by their y and z.
enum {
  REGISTER_THREAD = 0,
  REGISTER_BLOCK = 3,
  REGISTER_BLOCK_SIZE = 6,
  REGISTER_GRID_SIZE = 9,
  REGISTER_WARP_SIZE = 12,
  REGISTER_LANE = 13,
  THREAD_REGISTERS = 14,
};

enum { AXES = 3, MAX_AGENTS = 64, AGENT_HOST = 1 };

typedef struct {
  Study *study;
  Terms *terms;
  Arena *arena;
  GHashTable *contexts;
  GHashTable *pristine; // Atom to the Object as it is before any write.
  GHashTable *aliases;  // Atom to Parts: the addresses that an element read at an unknown index may be.
  GHashTable *records;  // Atom to where records were last seen in it: see record.c.
  bool is_library;

  uint64_t steps, step_limit;
  bool is_stopped, is_out_of_time;
  const Context *stopped_at;
  uint32_t loop_nesting;

  VECTOR(Scope) scopes;
  VECTOR(Index) counters;
  VECTOR(Access) log;
  GHashTable *reads;  // Atom to the least Content, plus one, that was read from it in the open scopes.
  bool met_addresses; // A summarised loop moved addresses, which only running it round by round can follow.
  Term registers[THREAD_REGISTERS];
  bool on_device;
  uint32_t store_flags; // The PIECE_ flags that the present instruction gives to what it writes.
  uint64_t boxes;       // Looked at in search of counterexamples, which have a budget of their own.
  bool has_lost_write;  // The running kernel wrote through an address that we cannot follow.
  bool may_have_waited; // It called code that we did not enter, which may hold a barrier.
  Piece held;           // The first secret that it read, and where.

  VECTOR(Term) agents; // Streams and events; each has the bit of its index in Piece.seen.
  uint64_t blocking;   // The streams that wait for the legacy stream, and it for them.
  uint64_t created;    // The streams that the program made, and not its caller.
  uint64_t stream;     // The bit of the stream that the present work is on, or AGENT_HOST.
  bool has_wiped;      // The present work wiped something.
  bool met_secret;
  bool is_matching;          // A bare buffer is being offered to each function that frees, in case it is the right one.
  bool has_released_foreign; // A GPU buffer that was there before the entry point.

  const Context *boundary;            // The running call of a boundary function, or NULL.
  bool has_wiped_for_tenant;          // On some path, what a tenant had written.
  const struct Narrowing *narrowings; // Where counts were cut to 32 bits, for `seep fix`.

  Survey *survey;    // NULL unless the program uses tensors.
  bool is_surveying; // This run only learns the shapes of the inputs: it launches nothing and judges nothing.

  VECTOR(Verdict *) verdicts;
  VECTOR(Gap) gaps;
  uint64_t thinned, summarised;
  GHashTable *failed_calls; // A hash of the innermost calls to how often the last has been given a status.
  uint64_t sequel_steps;
  GHashTable *verdict_keys;
  GHashTable *wiped_sites; // A buffer's call stack to an Event that wiped its secret on some path.
  GHashTable *released_sites, *written_sites;
  VECTOR(Attempt) attempts;
  GHashTable *initialisers; // The call stacks of memsets that some use followed.
  GHashTable *secret_sites; // A buffer's call stack to the Origin that its attempted wipe makes.
} Machine;

// One call, as its callee sees it.
typedef struct {
  const IrFunction *function; // NULL if it is not known.
  const Value *arguments;
  uint32_t count;
  IrType type;
  const Context *context;
} Call;

Study *study_new(Program *program, const GpuOptions *options, Report *report);
void study_free(Study *study);
Dossier *study_dossier(Study *study, const IrFunction *function);
const Plan *study_plan(Study *study, const IrFunction *function);
uint32_t study_traits(Study *study, const IrFunction *function);
// The label that a variable gives, or NULL.
const Origin *study_label(Study *study, const IrVariable *variable);

Machine *machine_new(Study *study, bool is_library);
void machine_free(Machine *machine);
// Counts steps. False once a budget is spent: the caller then drops its path.
bool machine_spend(Machine *machine, uint32_t steps, const Context *context);
// Records that something at this place was not analysed.
void machine_gap(Machine *machine, const Context *context, const char *cause, const char *remedy);
const Origin *machine_origin(Machine *machine, OriginKind kind, const char *name, const Context *context);

// The context of instruction `at` of `parent`. With no parent, that of an entry point.
const Context *context_enter(Machine *machine, const Context *parent, const IrInstruction *at,
                             const IrFunction *function);
// The context of one round of a loop, or of one of several entry points in a row.
const Context *context_round(Machine *machine, const Context *parent, const IrFunction *function, uint64_t round);
// The innermost place of a context that is in the user's code, and the function there.
Span context_span(const Context *context, const IrFunction **function);

// The address of the object that this key names, the same on every path.
Atom *machine_object(Machine *machine, const void *key, Site site);
Value machine_global(Machine *machine, const IrGlobal *global);
Value machine_symbol(Machine *machine, const IrUnit *unit, uint32_t symbol);
Value machine_constant(Machine *machine, const IrUnit *unit, const IrConstant *constant);
Value machine_number(Machine *machine, int64_t number);
// A value that we know nothing of, named after where it arose.
Value machine_unknown(Machine *machine, AtomKind kind, const Context *context, int64_t which, Content content);

static inline Prover machine_prover(const Machine *machine, const State *state) {
  return (Prover){machine->terms, &state->facts, true};
}
static inline Term machine_term(const Machine *machine, int64_t number) {
  return term_constant(machine->terms, number);
}
static inline Value value_of_address(Atom *base) { return (Value){.term = base->term, .content = CONTENT_PUBLIC}; }
