// The value-flow graph of one group of functions that call each other, while it is being built.
//
// A value is four nodes, its facets. Data runs forwards through READ. Writes run backwards, from a pointer to what it
// was derived from, through WRITE and DEEP. Two questions are put to the graph, as two categories of sink: where data
// goes, which public names stop; and which memory a write lands in, which stops where a write turns into a read.
#pragma once

#include "base/vector.h"
#include "flow/graph.h"
#include "flow/summary.h"

typedef enum {
  FACET_READ,  // The value, and all that it leads to.
  FACET_WRITE, // What is stored where it points.
  FACET_DEEP,  // What is stored through the pointers that are held there.
  FACET_HELD,  // The same, coming back: what a pointer that is stored there will have written through it.
  FACET_COUNT,
} Facet;

enum { QUESTION_DATA = 1, QUESTION_MEMORY };

// The first of a value's nodes. A literal has none.
typedef uint32_t Value;
#define VALUE_NONE UINT32_MAX

typedef enum {
  PORT_PARAMETER,
  PORT_RESULT,
  PORT_GLOBAL,  // `subject` is the IrGlobal.
  PORT_SECRET,  // `subject` is the IrVariable.
  PORT_SOURCE,  // `subject` is the Model.
  PORT_LITERAL, // A store of a literal.
  PORT_RUNTIME, // A store of anything else.
  PORT_ESCAPE,  // Whoever can reach a global.
} PortKind;

// A place where flows enter or leave a function.
typedef struct {
  PortKind kind;
  Facet facet;
  uint32_t parameter;
  const void *subject;
} Port;

typedef struct {
  Port from, to;
  bool is_public; // It says where a write lands, but passes a public name.
} Flow;

// What is known of a function: all that its callers need, and the Summary that is made from that.
typedef struct {
  const Flow *flows;
  uint32_t flow_count;
  Summary summary;
} Digest;

// A source or sink of the graph.
typedef struct {
  Port port;
  const IrFunction *function; // For a parameter or result.
  bool needs_store;           // A secret name, which counts only if run-time data is stored through it.
} Terminal;

typedef struct {
  Program *program;
  GHashTable *digests; // IrFunction to Digest, for the callees outside the group.
  Arena *lasting;      // Outlives the graph.
  Arena *arena;
  Graph *graph;
  GHashTable *members; // IrFunction to its result's Value, plus one. Parameters and instructions follow the result.
  GHashTable *shared;  // A global, secret or source to its Value, plus one.
  GHashTable *sources, *sinks; // Node to Terminal.
  NodeId literal, runtime, escape;
  uint32_t site_count;
} Values;

// The operands of one call.
typedef struct {
  const IrFunction *callee; // NULL when unknown.
  Value result;
  uint32_t count;
  const Value *arguments;
  const bool *is_pointer;
  const IrGlobal *const *globals; // The global that each argument is the address of, or NULL.
} Site;

// Sets up an empty graph. values_end releases it.
Values values_start(Program *program, GHashTable *digests, Arena *lasting);
void values_end(Values *values);

// One node of a value; for VALUE_NONE, a node that values_link ignores.
NodeId value_node(Value value, Facet facet);
// Adds `count` consecutive values, and returns the first.
Value values_add(Values *values, uint32_t count);
// Adds a plain edge.
void values_link(Values *values, NodeId from, NodeId to);
// Makes a pointer that is derived from no other read back what is written through it.
void values_root(Values *values, Value value);
// `derived` is `base`, or points into the same memory.
void values_derive(Values *values, Value derived, Value base);
// `loaded` is a pointer that was held where `address` points.
void values_load_pointer(Values *values, Value loaded, Value address);
// `pointer` is stored where `address` points.
void values_store_pointer(Values *values, Value address, Value pointer);
// `stored` is written to a facet of some address.
void values_store(Values *values, NodeId target, Value stored);
// Applies a variable's label to a value that is, or points to, the variable. NULL is allowed.
void values_label(Values *values, Value value, const IrVariable *variable);
// A value for one use of a global's address, `offset` bytes in.
Value values_global(Values *values, const IrGlobal *global, int64_t offset);
// The node of a port that is not a parameter or result.
NodeId values_port(Values *values, Port port);
// Makes a node a source, or a sink of both questions.
void values_add_source(Values *values, NodeId node, Terminal terminal);
void values_add_sink(Values *values, NodeId node, Terminal terminal);

// Gives a function of the group its values. All are declared before any is added.
void body_declare(Values *values, const IrFunction *function);
// Adds what a function of the group does.
void body_add(Values *values, const IrFunction *function);
// Appends the functions (IrFunction) whose digests body_add needs for this one.
void body_callees(Program *program, const IrFunction *function, GPtrArray *callees);
// Adds a call that follows a row, or with NULL the rule for external functions.
void effects_add(Values *values, const Site *site, const Model *model);
// Searches the finished graph, and adds a Digest for each function (IrFunction) of the group.
void digests_add(Values *values, const GraphRows *rows, const GPtrArray *functions);
