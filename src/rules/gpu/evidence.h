// What a check knows beyond its findings, for `seep fix`: every way to each secret that was left and to each stale
// read, and the fills and copies that would be unsafe as wipes. It copies the strings that it is given, apart from
// paths, which are the run's. Adding is thread-safe.
#pragma once

#include "base/arena.h"
#include "model/model.h"
#include "report/report.h"

typedef struct {
  uint32_t count;
  const Span *spans;
} Places;

// One call in the user's code, or the place where a function is left.
typedef struct {
  Span span;
  Span callee;    // Where the called function is defined, if the user wrote it.
  uint32_t depth; // Frames of one remnant with the same depth, up to its `common_depth`, are in one running call.
  // For a symbol's `written`: whether every use of the symbol happens while this function runs.
  bool encloses_uses;
  // For a symbol's `written`, the places in this function that lead to a use. For the last frame of shared memory's
  // `ended`, those that lead to a barrier or to an operation that needs a whole warp.
  Places uses;
  Places barriers; // Of the latter, those that lead to a barrier of the whole block.
} Frame;

// From the outermost call inwards.
typedef struct {
  uint32_t count;
  const Frame *frames;
} Trail;

typedef enum {
  REMNANT_RELEASED,
  REMNANT_HANDED_BACK,
  REMNANT_ABANDONED,
  REMNANT_SYMBOL,
  REMNANT_SHARED,
  REMNANT_LOCAL,
  REMNANT_UNWRITTEN, // Not a secret but a stale read, which `ended` leads to; as for the next.
  REMNANT_INHERITED, // `written` leads to an earlier tenant's write.
} RemnantKind;

// What else is known of a stale read.
typedef struct {
  const char *cost;     // Of clearing the buffer, in words.
  const char *obstacle; // Why clearing it is no remedy, or NULL. Static.
  // For a tensor, or an allocator of the configuration: its name's last word, and patterns for the buffer and its size
  // in which $0 is the first argument. `buffer` is NULL for the result.
  const char *allocator, *buffer, *size;
  Places narrowings; // Where a count that the stale range depends on is cut to 32 bits.
  uint32_t boundary; // The frame of `ended` that is in the boundary function.
  bool is_tensor;
  bool has_streams; // Other than the default one.
} Staleness;

// One way in which a secret is left behind, or in which what another left is read.
typedef struct {
  RemnantKind kind;
  RuleId rule;
  const char *fault; // With `rule`, that of its finding.
  const char *name;  // Of a variable; NULL for a buffer.
  Span declaration;
  Family family;
  Trail obtained, written, ended;
  uint32_t owner;        // The frame of `obtained` that is in the buffer's owner.
  uint32_t common_depth; // Of the innermost call that runs from the allocation to the end; 0 if none does.
  bool is_library;
  bool is_untracked; // Other buffers than those that the check saw may end in the same place.
  Staleness stale;
} Remnant;

// A copy of a remnant and all that it points to, apart from paths.
Remnant *remnant_copy(Arena *arena, const Remnant *remnant);

// A wipe comes after a buffer's last use, and a clear before its first.
typedef enum { AGAINST_BOTH, AGAINST_WIPES, AGAINST_CLEARS } ObjectionTarget;

// Why the fill or copy at a place must not be a new wipe or clear.
typedef struct {
  Span span;
  const char *reason; // Static.
  ObjectionTarget target;
} Objection;

typedef struct Evidence Evidence;

// It keeps the remnants of these rules, one bit for each RuleId.
Evidence *evidence_new(unsigned rules);
void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)
void evidence_add_remnant(Evidence *evidence, const Remnant *remnant);
void evidence_add_objection(Evidence *evidence, Objection objection);
// Pointers to Remnant and to Objection, in no particular order.
const GPtrArray *evidence_remnants(const Evidence *evidence);
const GPtrArray *evidence_objections(const Evidence *evidence);
