// A pass takes 256 seeds of one piece through all its links. Passes are independent, and each thread takes a run of
// them with an equal share of the work, so the batches, one after the other, are in the order of the seeds.
#include "reach/sweep.h"

#include "reach/team.h"

#include <string.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { MASK_WORDS = CIRCUIT_MASK_BITS / 64, STEPS_FOR_THREAD = 1 << 16 };

typedef struct {
  uint64_t words[MASK_WORDS];
} Mask;

typedef void Follow(Mask *masks, const CircuitLink *links, uint32_t count);

typedef struct {
  const Circuit *circuit;
  Follow *follow;
  uint32_t most_vertices;
  uint64_t share; // Of steps, for one thread.
  Batch *batches;
} Sweep;

static void follow_portably(Mask *masks, const CircuitLink *links, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    Mask from = masks[links[i].from];
    for (int word = 0; word < MASK_WORDS; word++) masks[links[i].into].words[word] |= from.words[word];
  }
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics): chosen at run time, beside the portable path.
__attribute__((target("avx2"))) static void follow_with_vectors(Mask *masks, const CircuitLink *links, uint32_t count) {
  __m256i *vectors = (__m256i *)masks;
  for (uint32_t i = 0; i < count; i++)
    vectors[links[i].into] = _mm256_or_si256(vectors[links[i].into], vectors[links[i].from]);
}
// NOLINTEND(portability-simd-intrinsics)

bool sweep_has_vectors(void) { return __builtin_cpu_supports("avx2"); }
#else
#define follow_with_vectors follow_portably
bool sweep_has_vectors(void) { return false; }
#endif

static void run_pass(const Sweep *sweep, const CircuitPiece *piece, Slice seeds, Mask *masks, Hits *hits) {
  const Circuit *circuit = sweep->circuit;
  memset(masks, 0, piece->vertex_count * sizeof *masks);
  for (uint32_t i = 0; i < seeds.count; i++)
    masks[circuit->seeds.items[seeds.first + i].vertex].words[i / 64] |= UINT64_C(1) << i % 64;
  if (piece->links.count) sweep->follow(masks, circuit->links.items + piece->links.first, piece->links.count);
  for (uint32_t i = 0; i < piece->taps.count; i++) {
    CircuitEnd tap = circuit->taps.items[piece->taps.first + i];
    for (uint32_t word = 0; word * 64 < seeds.count; word++)
      if (masks[tap.vertex].words[word])
        VECTOR_PUSH(*hits, (Hit){tap.label, seeds.first + (word * 64), masks[tap.vertex].words[word]});
  }
}

static void run_share(void *context, unsigned index) {
  const Sweep *sweep = context;
  Mask *masks = g_aligned_alloc(sweep->most_vertices, sizeof(Mask), sizeof(Mask));
  Hits hits = {0};
  uint64_t steps = 0;
  VECTOR_EACH (piece, sweep->circuit->pieces) {
    for (uint32_t done = 0; done < piece->seeds.count; done += CIRCUIT_MASK_BITS) {
      Slice seeds = {piece->seeds.first + done, MIN(piece->seeds.count - done, CIRCUIT_MASK_BITS)};
      if ((steps + (circuit_piece_steps(piece) / 2)) / sweep->share == index)
        run_pass(sweep, piece, seeds, masks, &hits);
      steps += circuit_piece_steps(piece);
    }
  }
  sweep->batches[index].hits = hits;
  g_aligned_free(masks);
}

void sweep_circuit(const Question *question, const Circuit *circuit, unsigned threads, bool uses_vectors,
                   Answer *answer) {
  Sweep sweep = {circuit, uses_vectors ? follow_with_vectors : follow_portably};
  uint64_t steps = 0, passes = 0;
  VECTOR_EACH (piece, circuit->pieces) {
    uint32_t count = circuit_count_words(piece->seeds.count, CIRCUIT_MASK_BITS);
    passes += count;
    steps += count * circuit_piece_steps(piece);
    sweep.most_vertices = MAX(sweep.most_vertices, piece->vertex_count);
  }
  threads = team_fit(MIN(threads, MIN(passes, steps / STEPS_FOR_THREAD)), sweep.most_vertices * sizeof(Mask));
  sweep.share = (steps / threads) + 1;
  for (unsigned i = 0; i < threads; i++) VECTOR_PUSH(answer->batches, (Batch){question, circuit});
  sweep.batches = answer->batches.items + answer->batches.count - threads;
  team_run(threads, run_share, &sweep);
}
