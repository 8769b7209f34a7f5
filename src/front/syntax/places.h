// A place is what a function can read twice and get one value: a variable, or a path of constant fields from one.
// places.c lists what a function does to each place, in source order, and ssa.c finds the value that each read gets.
#pragma once

#include "front/syntax/draft.h"

typedef enum {
  ACCESS_READ,   // The draft gives the place's value.
  ACCESS_WRITE,  // The draft's operand is its new value.
  ACCESS_GUARD,  // The draft takes its value as first operand, and is its new value.
  ACCESS_STORE,  // The draft takes its value as first operand.
  ACCESS_FORGET, // Nothing is known of its value any more.
} AccessKind;

typedef struct {
  AccessKind kind;
  Value draft;
  Value fallback; // For a guard or store: the operand, if the place is unwritten.
  Value found;    // What the place held before it.
  uint32_t block, next;
} Access;

typedef struct {
  uint32_t variable;
  Value key;                     // The last field of a path.
  uint32_t first_field, sibling; // The paths that go one field further.
  uint32_t path_count;           // Of a variable.
  uint32_t first_access, last_access;
  Value last_write; // The latest so far, in source order.
  // Its writes are all listed. Otherwise only its guards are, and a read that they do not reach on every path stays as
  // it is: the variable has one write or is not the function's alone, or it is a path.
  bool is_complete;
  bool is_guarded; // So far.
} Place;

typedef struct {
  Builder *builder;
  VECTOR(Place) places;
  VECTOR(Access) accesses;
  VECTOR(Value) simple_reads; // Of variables with no write, or one before the read: no search is needed but for guards.
} Places;

// Lists the places of the builder's current function afresh, and drafts its guards.
// A branch whose test says nothing about any value loses its condition.
void places_list(Places *places);
// Forwards the listed reads, and drafts the phis that this takes.
void ssa_forward(Places *places);
// The value that stands for this one.
Value ssa_resolve(const Builder *builder, Value value);
