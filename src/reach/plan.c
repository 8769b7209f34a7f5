// Union-find gathers the connected parts, and a stable counting sort makes each a slice of the plan's arrays. Parts then
// reuse the same bits, so a thousand parts with ten sinks each need masks of ten bits and not of ten thousand.
#include "reach/plan.h"

static uint32_t find_root(uint32_t *parents, uint32_t vertex) {
  while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
  return vertex;
}

// The lowest vertex of each part is its root.
static uint32_t *find_parents(const Plan *plan) {
  uint32_t *parents = g_new(uint32_t, plan->vertex_count);
  for (uint32_t i = 0; i < plan->vertex_count; i++) parents[i] = i;
  VECTOR_EACH (link, plan->links) {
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
static Place *place_vertices(Plan *plan) {
  g_autofree uint32_t *parents = find_parents(plan);
  Place *places = g_new0(Place, plan->vertex_count);
  const PlanEnd *seed = plan->seeds.items, *end = seed + plan->seeds.count;
  for (uint32_t i = 0; i < plan->vertex_count; i++) {
    bool is_seed = seed < end && seed->vertex == i;
    seed += is_seed;
    if (parents[i] == i && !is_seed) continue;
    if (parents[i] == i) VECTOR_PUSH(plan->pieces, (PlanPiece){0});
    uint32_t piece = parents[i] == i ? plan->pieces.count - 1 : places[parents[i]].piece;
    places[i] = (Place){piece, plan->pieces.items[piece].vertex_count++};
  }
  return places;
}

static void start_slice(Slice *slice, uint32_t *total) {
  uint32_t count = slice->count;
  *slice = (Slice){*total, 0};
  *total += count;
}

static uint32_t take(Slice *slice) { return slice->first + slice->count++; }

static void split(Plan *plan) {
  g_autofree Place *places = place_vertices(plan);
  PlanPiece *pieces = plan->pieces.items;
  VECTOR_EACH (seed, plan->seeds) pieces[places[seed->vertex].piece].seeds.count++;
  VECTOR_EACH (link, plan->links) pieces[places[link->from].piece].links.count++;
  VECTOR_EACH (tap, plan->taps) pieces[places[tap->vertex].piece].taps.count++;
  uint32_t seeds = 0, links = 0, taps = 0;
  VECTOR_EACH (piece, plan->pieces) {
    start_slice(&piece->seeds, &seeds);
    start_slice(&piece->links, &links);
    start_slice(&piece->taps, &taps);
  }
  Plan old = *plan;
  VECTOR_DETACH(old.seeds);
  VECTOR_DETACH(old.links);
  VECTOR_DETACH(old.taps);
  VECTOR_EACH (seed, old.seeds) {
    Place place = places[seed->vertex];
    plan->seeds.items[take(&pieces[place.piece].seeds)] = (PlanEnd){place.vertex, seed->label};
  }
  VECTOR_EACH (link, old.links) {
    Place from = places[link->from];
    plan->links.items[take(&pieces[from.piece].links)] = (PlanLink){places[link->into].vertex, from.vertex};
  }
  VECTOR_EACH (tap, old.taps) {
    Place place = places[tap->vertex];
    plan->taps.items[take(&pieces[place.piece].taps)] = (PlanEnd){place.vertex, tap->label};
  }
  VECTOR_FREE(old.seeds);
  VECTOR_FREE(old.links);
  VECTOR_FREE(old.taps);
}

static void turn_round(Plan *plan) {
  PlanEnds seeds = plan->seeds;
  plan->seeds = plan->taps;
  plan->taps = seeds;
  plan->is_forward = true;
  VECTOR_EACH (piece, plan->pieces) {
    *piece = (PlanPiece){piece->vertex_count, piece->taps, piece->links, piece->seeds};
    for (uint32_t low = piece->links.first, high = low + piece->links.count; low < high--; low++) {
      PlanLink first = plan->links.items[low], last = plan->links.items[high];
      plan->links.items[low] = (PlanLink){last.from, last.into};
      plan->links.items[high] = (PlanLink){first.from, first.into};
    }
  }
}

void plan_arrange(Plan *plan, bool splits) {
  if (!plan->taps.count) return;
  if (splits)
    split(plan);
  else
    VECTOR_PUSH(plan->pieces, (PlanPiece){plan->vertex_count, {0, plan->seeds.count}, {0, plan->links.count}, {0, plan->taps.count}});
  uint64_t forward = 0, backward = 0;
  VECTOR_EACH (piece, plan->pieces) {
    forward += plan_piece_steps(piece) * plan_count_words(piece->taps.count, PLAN_MASK_BITS);
    backward += plan_piece_steps(piece) * plan_count_words(piece->seeds.count, PLAN_MASK_BITS);
  }
  if (forward < backward) turn_round(plan);
}

void plan_trim(Plan *plan) {
  VECTOR_FREE(plan->taps);
  VECTOR_FREE(plan->links);
  VECTOR_FREE(plan->pieces);
}

void plan_free(Plan *plan) {
  plan_trim(plan);
  VECTOR_FREE(plan->seeds);
  g_free(plan);
}
