// What is left of a graph for a sweep to do. Each seed sets its own bit in the mask of its vertex; each link, in order,
// adds one vertex's mask to another's; and each tap then reads its vertex's mask.
#pragma once

#include "reach/question.h"

typedef struct {
  uint32_t into, from;
} CircuitLink;

typedef struct {
  uint32_t vertex;
  uint32_t label; // An index of the graph's sources, or of the question's sinks.
} CircuitEnd;

typedef VECTOR(CircuitEnd) CircuitEnds;

// A part of a circuit that shares no vertex with the rest. It numbers its vertices and its seeds' bits from 0.
typedef struct {
  uint32_t vertex_count;
  Slice seeds, links, taps;
} CircuitPiece;

typedef struct {
  bool is_forward; // The seeds are sources and the taps sinks, and not the other way round.
  uint32_t vertex_count;
  CircuitEnds seeds, taps; // In each piece, by label.
  VECTOR(CircuitLink) links;
  VECTOR(CircuitPiece) pieces;
} Circuit;

// The seeds that the CPU follows in one pass.
enum { CIRCUIT_MASK_BITS = 256 };

static inline uint32_t circuit_count_words(uint32_t bits, uint32_t word_bits) {
  return (bits + word_bits - 1) / word_bits;
}
// The work of one pass over a piece.
static inline uint64_t circuit_piece_steps(const CircuitPiece *piece) {
  return (uint64_t)piece->links.count + piece->taps.count + piece->seeds.count;
}

// Gives a backward circuit its pieces: one for each connected part if `splits`, or else one in all. Then turns it round
// if that leaves less to do.
void circuit_arrange(Circuit *circuit, bool splits);
// Frees all that only the sweep needs.
void circuit_trim(Circuit *circuit);
void circuit_free(Circuit *circuit);
