// Each question is a bounded search backwards. A value with too many origins to list is not embedded.
#include "rules/packages/evidence.h"

#include "flow/objects/cell.h"
#include "flow/objects/texts.h"

// Shorter constants are separators and single characters, which ordinary code decodes too.
enum { PAYLOAD_BYTES = 6, PAYLOAD_CODES = 4, CHECKSUM_BYTES = 24 };

// The longest constant or a data file among the origins of `cell`, if it has `least` bytes and none comes from outside.
static CellId embedded_origin(Solver *solver, CellId cell, size_t least) {
  Ids origins = {0};
  bool is_closed = cell_search(solver, cell, SEARCH_BACK, LIMIT_ORIGIN_SEARCH, &origins);
  uint32_t constants = 0;
  VECTOR_EACH (origin, origins) constants += cell_at(solver, *origin)->role == ROLE_CONSTANT;
  // Data may come in very many pieces.
  if (!is_closed && constants > origins.count / 2)
    is_closed = cell_search(solver, cell, SEARCH_BACK, LIMIT_PIECE_SEARCH, &origins);
  CellId longest = 0;
  size_t longest_size = least - 1;
  VECTOR_EACH (origin, origins) {
    const Cell *at = cell_at(solver, *origin);
    size_t size = at->flags & CELL_EMBEDDED   ? SIZE_MAX
                  : at->role == ROLE_CONSTANT ? strlen(key_text(solver, at->text))
                                              : 0;
    is_closed &= !(at->flags & CELL_OPEN) || at->flags & CELL_EMBEDDED;
    if (size <= longest_size) continue;
    longest = *origin;
    longest_size = size;
  }
  VECTOR_FREE(origins);
  return is_closed ? longest : 0;
}

CellId evidence_embedded(Solver *solver, CellId decoder) {
  // Turning a list of texts around hides none of them.
  if (cell_at(solver, decoder)->role == ROLE_FOLD && cell_find(solver, decoder, OBJECT_LIST)) return 0;
  uint32_t codes = 0;
  EDGES_IN (edge, solver, decoder) codes += cell_at(solver, edge_at(solver, edge)->from)->role == ROLE_CONSTANT;
  return embedded_origin(solver, decoder, codes >= PAYLOAD_CODES ? 1 : PAYLOAD_BYTES);
}

bool evidence_is_hidden(Solver *solver, CellId value) {
  Ids origins = {0};
  bool is_decoded = false;
  if (embedded_origin(solver, value, PAYLOAD_BYTES))
    cell_search(solver, value, SEARCH_BACK, LIMIT_ORIGIN_SEARCH, &origins);
  VECTOR_EACH (origin, origins) is_decoded |= cell_at(solver, *origin)->flags & CELL_DECODED;
  VECTOR_FREE(origins);
  return is_decoded;
}

bool evidence_is_spelt_out(Solver *solver, CellId sink) {
  Ids origins = {0};
  uint32_t decoders = 0;
  cell_search(solver, sink, SEARCH_BACK, LIMIT_ORIGIN_SEARCH, &origins);
  VECTOR_EACH (origin, origins) decoders += (cell_at(solver, *origin)->flags & CELL_DECODED) != 0;
  VECTOR_FREE(origins);
  return decoders >= PAYLOAD_BYTES && embedded_origin(solver, sink, 1);
}

// Whether `test` stands after `sink` in a function that both are in, or are called from.
static bool is_after(const Solver *solver, CellId test, CellId sink) {
  for (CellId a = test; a; a = instance_of(solver, a)->called_at)
    for (CellId b = sink; b; b = instance_of(solver, b)->called_at)
      if (cell_at(solver, a)->instance == cell_at(solver, b)->instance)
        return cell_at(solver, a)->index > cell_at(solver, b)->index;
  return false;
}

static bool tests_against_embedded(Solver *solver, CellId test, CellId value) {
  EDGES_IN (edge, solver, test) {
    CellId other = edge_at(solver, edge)->from,
           origin = other == value ? 0 : embedded_origin(solver, other, CHECKSUM_BYTES);
    // A data file, or a constant that is one word, as no message is.
    if (origin && (cell_at(solver, origin)->role != ROLE_CONSTANT ||
                   !strchr(key_text(solver, cell_at(solver, origin)->text), ' ')))
      return true;
  }
  return false;
}

bool evidence_is_verified(Solver *solver, CellId checksum, CellId sink) {
  Ids uses = {0};
  bool is_verified = false;
  cell_search(solver, checksum, SEARCH_FORWARD, LIMIT_KEY_SEARCH, &uses);
  VECTOR_EACH (use, uses)
    EDGES_OUT (id, solver, *use) {
      // A comparison may be an operator, or a library's function of both sides.
      const Edge *edge = edge_at(solver, id);
      const IrInstruction *made = cell_instruction(solver, edge->to);
      if (edge->kind == LINK_TEST || (edge->kind == LINK_WHOLE && made && made->opcode == IR_CALL))
        is_verified |= !is_after(solver, edge->to, sink) && tests_against_embedded(solver, edge->to, *use);
    }
  VECTOR_FREE(uses);
  return is_verified;
}
