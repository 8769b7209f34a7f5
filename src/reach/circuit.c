// Union-find gathers the connected parts, and a stable counting sort makes each a slice of the circuit's arrays. Parts
// then reuse the same bits, so a thousand parts with ten sinks each need masks of ten bits and not of ten thousand.
#include "reach/circuit.h"

static uint32_t find_root(uint32_t *parents, uint32_t vertex) {
  while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
  return vertex;
}

// The lowest vertex of each part is its root.
static uint32_t *find_parents(const Circuit *circuit) {
  uint32_t *parents = g_new(uint32_t, circuit->vertex_count);
  for (uint32_t i = 0; i < circuit->vertex_count; i++) parents[i] = i;
  VECTOR_EACH (link, circuit->links) {
    uint32_t a = find_root(parents, link->into), b = find_root(parents, link->from);
    parents[MAX(a, b)] = MIN(a, b);
  }
  return parents;
}

// Where a vertex goes.
typedef struct {
  uint32_t piece, vertex;
} Place;

// Every part has a seed as its lowest vertex, or else is a lone sink that nothing reaches, and is left out.
static Place *place_vertices(Circuit *circuit) {
  g_autofree uint32_t *parents = find_parents(circuit);
  Place *places = g_new0(Place, circuit->vertex_count);
  const CircuitEnd *seed = circuit->seeds.items, *end = seed + circuit->seeds.count;
  for (uint32_t i = 0; i < circuit->vertex_count; i++) {
    bool is_seed = seed < end && seed->vertex == i;
    seed += is_seed;
    if (parents[i] == i && !is_seed) continue;
    if (parents[i] == i) VECTOR_PUSH(circuit->pieces, (CircuitPiece){0});
    uint32_t piece = parents[i] == i ? circuit->pieces.count - 1 : places[parents[i]].piece;
    places[i] = (Place){piece, circuit->pieces.items[piece].vertex_count++};
  }
  return places;
}

static void start_slice(Slice *slice, uint32_t *total) {
  uint32_t count = slice->count;
  *slice = (Slice){*total, 0};
  *total += count;
}

static uint32_t take(Slice *slice) { return slice->first + slice->count++; }

static void split(Circuit *circuit) {
  g_autofree Place *places = place_vertices(circuit);
  CircuitPiece *pieces = circuit->pieces.items;
  VECTOR_EACH (seed, circuit->seeds) pieces[places[seed->vertex].piece].seeds.count++;
  VECTOR_EACH (link, circuit->links) pieces[places[link->from].piece].links.count++;
  VECTOR_EACH (tap, circuit->taps) pieces[places[tap->vertex].piece].taps.count++;
  uint32_t seeds = 0, links = 0, taps = 0;
  VECTOR_EACH (piece, circuit->pieces) {
    start_slice(&piece->seeds, &seeds);
    start_slice(&piece->links, &links);
    start_slice(&piece->taps, &taps);
  }
  Circuit old = *circuit;
  VECTOR_DETACH(old.seeds);
  VECTOR_DETACH(old.links);
  VECTOR_DETACH(old.taps);
  VECTOR_EACH (seed, old.seeds) {
    Place place = places[seed->vertex];
    circuit->seeds.items[take(&pieces[place.piece].seeds)] = (CircuitEnd){place.vertex, seed->label};
  }
  VECTOR_EACH (link, old.links) {
    Place from = places[link->from];
    circuit->links.items[take(&pieces[from.piece].links)] = (CircuitLink){places[link->into].vertex, from.vertex};
  }
  VECTOR_EACH (tap, old.taps) {
    Place place = places[tap->vertex];
    circuit->taps.items[take(&pieces[place.piece].taps)] = (CircuitEnd){place.vertex, tap->label};
  }
  VECTOR_FREE(old.seeds);
  VECTOR_FREE(old.links);
  VECTOR_FREE(old.taps);
}

static void turn_round(Circuit *circuit) {
  CircuitEnds seeds = circuit->seeds;
  circuit->seeds = circuit->taps;
  circuit->taps = seeds;
  circuit->is_forward = true;
  VECTOR_EACH (piece, circuit->pieces) {
    *piece = (CircuitPiece){piece->vertex_count, piece->taps, piece->links, piece->seeds};
    for (uint32_t low = piece->links.first, high = low + piece->links.count; low < high--; low++) {
      CircuitLink first = circuit->links.items[low], last = circuit->links.items[high];
      circuit->links.items[low] = (CircuitLink){last.from, last.into};
      circuit->links.items[high] = (CircuitLink){first.from, first.into};
    }
  }
}

void circuit_arrange(Circuit *circuit, bool splits) {
  if (!circuit->taps.count) return;
  if (splits)
    split(circuit);
  else
    VECTOR_PUSH(circuit->pieces, (CircuitPiece){circuit->vertex_count,
                                                {0, circuit->seeds.count},
                                                {0, circuit->links.count},
                                                {0, circuit->taps.count}});
  uint64_t forward = 0, backward = 0;
  VECTOR_EACH (piece, circuit->pieces) {
    forward += circuit_piece_steps(piece) * circuit_count_words(piece->taps.count, CIRCUIT_MASK_BITS);
    backward += circuit_piece_steps(piece) * circuit_count_words(piece->seeds.count, CIRCUIT_MASK_BITS);
  }
  if (forward < backward) turn_round(circuit);
}

void circuit_trim(Circuit *circuit) {
  VECTOR_FREE(circuit->taps);
  VECTOR_FREE(circuit->links);
  VECTOR_FREE(circuit->pieces);
}

void circuit_free(Circuit *circuit) {
  circuit_trim(circuit);
  VECTOR_FREE(circuit->seeds);
  g_free(circuit);
}
