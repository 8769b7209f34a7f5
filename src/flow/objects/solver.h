// Works out what each value of a package may be, and how data moves between values. docs/flows.md has the method.
//
// An instance is a function in one calling context, and each of its values is a cell. A cell holds a few objects, which
// travel along copy edges; a watcher on a cell acts on each object that arrives, by reading a field or calling it.
// Texts are not held in cells: texts.h folds them on demand, backwards. Ids index the solver's vectors, and 0 is none.
// The vectors move as they grow, so no pointer into one is kept across a call that adds to the solver.
#pragma once

#include "base/limits.h"
#include "flow/objects/map.h"
#include "front/packages/packages.h"
#include "model/library.h"

typedef uint32_t CellId, ObjectId, InstanceId, CallId, KeyId, EdgeId;
typedef VECTOR(uint32_t) Ids;

// Keys that the solver itself uses. Positions follow them.
enum {
  KEY_ANY = 1,
  KEY_ALL,
  KEY_KEYS,
  KEY_YIELDED,
  KEY_INSTANCES,
  KEY_CONSTRUCTOR,
  KEY_PROTOTYPE,
  KEY_EXPORTS,
  KEY_INPUT,
  KEY_POSITIONS
};

// An interned text: a field's name, or a constant.
typedef struct {
  const char *text;
  bool is_number;
  bool is_builtin_method; // Some row describes it for any object, so it is never one of a collection's elements.
} Key;

typedef enum {
  ROLE_VALUE, // Of its instruction.
  ROLE_TEMPORARY,
  ROLE_PARAMETER,
  ROLE_RESULT,
  ROLE_VARIABLE,
  ROLE_FIELD,
  ROLE_CONTENT, // All that is in an object.
  ROLE_FILE,    // What is written to a file.
  ROLE_CONSTANT,
  ROLE_FOLD, // The edges into it are its operands.
} Role;

enum {
  CELL_QUEUED = 1 << 0,
  CELL_VISITED = 1 << 1,  // By the search that is under way.
  CELL_OPEN = 1 << 2,     // Its data may come from outside the package.
  CELL_EMBEDDED = 1 << 3, // It holds a data file of the package.
  CELL_RESOLVED = 1 << 4, // A path with no `..` left.
  CELL_REQUEST = 1 << 5,  // Request data may reach it.
  CELL_DECODED = 1 << 6,  // It is the result of a decoder.
  CELL_PENDING = 1 << 7,  // It is read under a key that has not been looked at yet.
};

typedef struct {
  InstanceId instance;
  uint32_t index; // Of the instruction that it is the value of, or was made for; IR_NONE if there is none.
  // The role says which of these it has, and for ROLE_VALUE the instruction does. In any other cell they are 0.
  union {
    CallId call;       // The value of an IR_CALL.
    KeyId key;         // The value of an IR_GET, or a temporary that reads a field: its name, or 0 if that is computed.
    KeyId text;        // ROLE_CONSTANT, and the path of a ROLE_FILE.
    uint32_t position; // ROLE_PARAMETER.
    uint32_t field;    // ROLE_FIELD: its index in Solver.fields.
    ObjectId whole;    // ROLE_CONTENT.
    Fold fold;         // ROLE_FOLD.
  };
  EdgeId first_in, first_out;
  uint32_t first_watcher;
  uint32_t objects; // The only object, or where they start in Solver.pool.
  uint8_t count, sent;
  uint8_t role, flags;
} Cell;

typedef enum {
  LINK_COPY,    // The same value. Objects travel only along these.
  LINK_DERIVE,  // Data computed from the value itself.
  LINK_PART,    // A field of the value.
  LINK_INPUT,   // The value, and what was written to it.
  LINK_SURFACE, // The value and its fields.
  LINK_WHOLE,   // The value and all that is in it.
  LINK_TEST,    // The value is compared. No data moves.
} LinkKind;

typedef enum { CROSS_NONE, CROSS_CALL, CROSS_RETURN, CROSS_INTO_COPY, CROSS_FROM_COPY } Crossing;

typedef struct {
  CellId from, to;
  EdgeId next_in, next_out;
  CellId origin; // Of the instruction that it stands for, or 0. For a crossing, it is the call site too.
  uint8_t kind, crossing;
  uint8_t guesses; // That were made for it, beyond what the cells show. Each halves the odds that it is real.
} Edge;

typedef enum {
  OBJECT_RECORD,
  OBJECT_LIST,
  OBJECT_CLASS,
  OBJECT_INTERFACE,
  OBJECT_FUNCTION,
  OBJECT_MODULE,
  OBJECT_NAME
} ObjectKind;

typedef struct {
  uint8_t kind;
  bool is_environment, shows_environment; // It is the environment; it has the environment's fields.
  bool is_called;
  uint8_t parent_count;
  CellId origin;
  uint32_t first_field, first_parent;
  CellId any, all;   // What was stored under an unknown key; every field. Each is made on first use.
  ObjectId owner;    // The class of an instance or a prototype; the object that a function is a method of.
  uint32_t symbol;   // Of a function.
  InstanceId shared; // Of a function: the instance for all calls that get no copy.
  const Api *api;    // An OBJECT_NAME's name; otherwise its type, or NULL.
} Object;

typedef struct {
  ObjectId object;
  KeyId key;
  CellId cell;
  uint32_t next;
  bool is_own;    // A class defines it, which hides those of its bases.
  bool is_method; // It was first looked up for a call.
} Field;

typedef struct {
  ObjectId object;
  uint32_t next;
} Parent;

typedef enum {
  WATCH_GET,
  WATCH_METHOD,
  WATCH_PICK,
  WATCH_SET,
  WATCH_INHERIT,
  WATCH_LEND,
  WATCH_CALL,
  WATCH_WAKE,
  WATCH_TYPE,
  WATCH_ADOPT,
  WATCH_KEEP_TYPE
} WatchKind;

typedef struct {
  WatchKind kind;
  uint32_t key; // A key; for WATCH_PICK, the cell of the unknown key; for calls, the call; or an object.
  CellId cell, origin;
  uint32_t next;
} Watcher;

typedef struct {
  ObjectId names, record;
  InstanceId first_top;
  uint32_t top_count;
  bool is_data; // It is a file of data, and no code.
} Scope;

// What is known of one constant of a unit, once it has been used.
typedef struct {
  KeyId key;
  CellId cell;
  const Api *anywhere; // The rows for this member of any object, or NULL.
} Constant;

// In instructions.
typedef struct {
  uint32_t weight; // Of a function with those inside it; 0 until it is asked for.
  uint32_t spent;  // On its copies.
} CopyCost;

// A file, or some text, that has been read as code.
typedef struct {
  const IrUnit *unit;
  const PackageFile *file; // For text, the file that holds it.
  const Language *language;
  const Dialect *dialect;
  Scope *scope;
  Constant *constants;
  CopyCost *costs; // For each symbol.
  InstanceId top;
  InstanceId started_by;     // What starts it as a program, or 0.
  const PackageStart *start; // That runs it at install time, or NULL.
  uint8_t distance;          // In packages, from the one that is checked.
  uint8_t depth;             // Of text within code.
} Code;

typedef struct {
  Code *code;
  const IrFunction *function;
  CellId base;      // Of its parameters, which its instructions follow.
  InstanceId outer; // Whose variables it sees.
  InstanceId home;  // Itself; or for a copy, the home of its caller.
  CellId called_at; // For a copy.

  uint32_t caller_count;
  CellId results[LIMIT_RESULTS];
  uint8_t depth; // Of copies within each other.

  RunTime runs;
  InstanceId runs_for; // The instance from which `runs` first reached it.
} Instance;

// Beyond IrPassing: an argument for every parameter; a keyword that only a row which names it sees.
enum { PASSING_EACH = IR_ALL_KEYWORDS + 1, PASSING_HIDDEN };

typedef struct {
  CellId cell;
  uint32_t passing;
  KeyId keyword;
} Argument;

enum {
  CALL_RESOLVED = 1 << 8,  // Beyond the flags of IR_CALL.
  CALL_DESCRIBED = 1 << 9, // The rows for any object's method were applied.
  CALL_LATER = 1 << 10,
  CALL_INITIALISES = 1 << 11,
  CALL_BY_UNKNOWN = 1 << 12,        // Unknown code makes it.
  CALL_CALLBACK = 1 << 13,          // A row makes it, and may still add arguments.
  CALL_DESCRIBED_AS_TYPE = 1 << 14, // It makes an object of a library's type, and no row says more.
  CALL_ACCESSES = 1 << 15, // It calls an accessor, whose receiver may be a class that stands for its instances.
};

typedef struct {
  CellId origin, callee, receiver;
  CellId results[LIMIT_RESULTS];
  uint32_t first_argument;
  uint16_t argument_count, flags;
  KeyId method;
  const Api *anywhere; // The rows for a method of this name on any object, or NULL.
  uint32_t depth;      // Of calls that rows make.
} Call;

// A row where it is applied.
typedef struct {
  CallId call;
  const Api *api;
  const LibraryRow *row;
  bool is_guess; // It is a row for any object, and is void if the call turns out to have another meaning.
} Use;

// A source or a sink.
typedef struct {
  CellId cell;
  Category category;
  Use use;
  const char *subject; // A source's variable or file, or NULL.
  CellId address;      // Where a sink sends to, or a file's path.
  bool is_implied;     // No row asked for it.
} Mark;

typedef struct {
  CellId cell;
  Categories categories;
} Sanitizer;

typedef struct {
  CellId subject, against;
  Categories categories;
  bool passes_if;
  bool is_proven; // By the package's own tests, which need no more evidence.
  uint32_t next;  // For the same result.
} Check;

typedef struct {
  CellId path, data;
  bool is_write;
  Use use;
} FileAccess;

typedef struct {
  InstanceId from, to;
} Run;

typedef enum {
  TASK_SEND,
  TASK_FIRE,
  TASK_BODY,
  TASK_INHERIT,
  TASK_METHOD,
  TASK_KEY,

  TASK_MATERIALISE,
  TASK_TYPE,
  TASK_DECORATOR,
  TASK_CONSTRUCTOR,
  TASK_UNKNOWN_CALL,
  TASK_ROOT,
  TASK_ROW,
  TASK_ACTION,
} TaskKind;

// A stage's tasks run only when no earlier stage has any, since they act on what is still unknown then.
typedef enum { STAGE_NOW, STAGE_READY, STAGE_WAITING, STAGE_UNKNOWN, STAGE_ROOTS, STAGE_LATE, STAGE_COUNT } Stage;

typedef struct {
  TaskKind kind;
  uint32_t first, second;
} Task;

typedef struct {
  VECTOR(Task) tasks;
  uint32_t done;
} TaskQueue;

// A read or a write of a field whose key is computed.
typedef struct {
  CellId object, key, value, origin;
  bool is_write;
  CellId copied; // For `a[k] = b[k]`, b.
} KeyedAccess;

// An effect that waits for the texts in its places.
typedef struct {
  Use use;
  const Action *action;
  CellId result, input, output;
  uint32_t first_cell, cell_count; // In Solver.pool.
} Deferred;

typedef struct {
  const Packages *packages;
  const Package *package;
  const Libraries *libraries;
  const Policy *policy;
  Arena *arena;
  Arena *scratch; // For folded texts. It is emptied between tasks.
  GStringChunk *strings;
  UnitReader *reader;

  VECTOR(Key) keys;
  VECTOR(Cell) cells;
  VECTOR(Edge) edges;
  VECTOR(Object) objects;
  VECTOR(Field) fields;
  VECTOR(Parent) parents;
  VECTOR(Watcher) watchers;
  VECTOR(Instance) instances;
  VECTOR(Call) calls;
  VECTOR(Argument) arguments;
  VECTOR(KeyedAccess) keyed;
  VECTOR(Deferred) deferred;
  Ids pool;
  TaskQueue queues[STAGE_COUNT];

  GHashTable *key_ids, *name_objects, *scopes, *codes;
  PairMap field_ids; // By object and key.
  PairMap variables; // By instance and variable; instance 0 has the cells that rows share, by key.
  PairMap callbacks; // By the call of a row and the cell that it calls.
  PairMap namesakes; // By key and a count: the methods of classes.
  PairMap unknowns;  // By cell and key: what stands for an unknown field of an unknown value.
  PairMap setters;   // By the object or class that has one, and key: its argument.
  PairMap contents;  // By object and depth.
  PairMap check_ids; // By the cell of a result.

  VECTOR(Mark) sources, sinks;
  VECTOR(Sanitizer) sanitizers;
  VECTOR(Check) checks;
  VECTOR(FileAccess) files;
  VECTOR(Run) runs;
  Ids guards;
  Ids numbers;                   // The results of arithmetic, and checksums.
  VECTOR(const Package *) roots; // Folded paths name a package's folder by its index here.

  uint64_t size, cloned, steps, dependency_bytes, dropped;
  int64_t deadline;
  const char *failure;  // Why it stopped early, or NULL.
  const char *omission; // Why it left something out and went on, or NULL.
  bool has_skipped_dependency;
} Solver;

// Reads the package and solves it. If it runs out of steps or time, `failure` says so and the rest is still usable.
Solver *solver_run(const Packages *packages, const Package *package, const Libraries *libraries,
                   unsigned timeout_seconds, Report *report);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

void solver_schedule(Solver *solver, Stage stage, TaskKind kind, uint32_t first, uint32_t second);
KeyId solver_key(Solver *solver, const char *text);
KeyId solver_position(Solver *solver, uint32_t position);

static inline Cell *cell_at(const Solver *solver, CellId id) { return &solver->cells.items[id]; }
static inline Edge *edge_at(const Solver *solver, EdgeId id) { return &solver->edges.items[id]; }
static inline Object *object_at(const Solver *solver, ObjectId id) { return &solver->objects.items[id]; }
static inline Instance *instance_at(const Solver *solver, InstanceId id) { return &solver->instances.items[id]; }
static inline Call *call_at(const Solver *solver, CallId id) { return &solver->calls.items[id]; }
static inline const char *key_text(const Solver *solver, KeyId id) { return solver->keys.items[id].text; }
static inline Instance *instance_of(const Solver *solver, CellId id) {
  return instance_at(solver, cell_at(solver, id)->instance);
}
static inline Argument argument_at(const Solver *solver, CallId call, uint32_t index) {
  return solver->arguments.items[call_at(solver, call)->first_argument + index];
}

// Within one shared instance and its copies, the open calls stay as they are. Data that goes further, by a variable or
// a field, may be read during any other call.
static inline bool edge_leaves_home(const Solver *solver, const Edge *edge) {
  return instance_of(solver, edge->from)->home != instance_of(solver, edge->to)->home;
}

// A cell's object by its index, or 0 past the last.
static inline ObjectId cell_object(const Solver *solver, CellId id, uint32_t index) {
  const Cell *cell = cell_at(solver, id);
  return index >= cell->count ? 0 : cell->count == 1 ? cell->objects : solver->pool.items[cell->objects + index];
}

#define OBJECTS_IN(object, solver, cell)                                                                               \
  for (ObjectId object##_index = 0, object; (object = cell_object(solver, cell, object##_index)); object##_index++)
// The latest edge or field comes first.
#define EDGES_IN(edge, solver, cell)                                                                                   \
  for (EdgeId edge = cell_at(solver, cell)->first_in; edge; edge = edge_at(solver, edge)->next_in)
#define EDGES_OUT(edge, solver, cell)                                                                                  \
  for (EdgeId edge = cell_at(solver, cell)->first_out; edge; edge = edge_at(solver, edge)->next_out)
#define FIELDS_OF(field, solver, object)                                                                               \
  for (uint32_t field = object_at(solver, object)->first_field; field; field = (solver)->fields.items[field].next)
