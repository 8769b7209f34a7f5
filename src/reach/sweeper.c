// The host's side of sweep.comp. A tile is a piece with as many of its seeds as the device has room for, and a round is
// as many tiles as fit together. The steps of a round are streamed through a window, and each window takes as many
// dispatches as its longest tile needs. A round counts only if every lane says that it reached its last step.
#include "reach/sweeper.h"

#include "base/limits.h"

extern const VulkanShader shader_sweep;

enum { GROUP_LANES = 64, LANE_BITS = 32, MOST_RESULT_WORDS = 1 << 24, MOST_LANES = 1 << 20, SHARE_OF_MEMORY = 8 };
#define STEP_FLAG (UINT32_C(1) << 31)

typedef struct {
  uint32_t next_step, end_step, first_mask, first_result, stride, word;
} Lane;

typedef struct {
  uint32_t lane_count, first_step, end_step, most_steps;
} Window;

typedef struct {
  const CircuitPiece *piece;
  Slice seeds;
  Lane first_lane;
} Tile;

typedef struct {
  const Circuit *circuit;
  VECTOR(Tile) tiles;
  uint32_t lanes, steps, mask_words, result_words;
} Round;

Sweeper *sweeper_new(GError **error) {
  Sweeper *sweeper = g_new0(Sweeper, 1);
  const uint32_t group_lanes = GROUP_LANES;
  VulkanKernelLayout layout = {&shader_sweep, SWEEPER_STAGING, sizeof(Window), &group_lanes, 1};
  if (!(sweeper->device = vulkan_open(0, error)) ||
      !(sweeper->kernel = vulkan_kernel_new(sweeper->device, layout, error))) {
    sweeper_free(sweeper);
    return NULL;
  }
  // The other limits are within what Vulkan demands of every device.
  const VulkanInfo *info = vulkan_info(sweeper->device);
  uint64_t bytes = MIN(MIN(info->max_buffer_bytes, LIMIT_REACH_DEVICE_BYTES), info->memory_bytes / SHARE_OF_MEMORY);
  sweeper->limits = (SweeperLimits){bytes / sizeof(uint32_t), MOST_RESULT_WORDS, MOST_LANES, LIMIT_REACH_WINDOW_STEPS,
                                    LIMIT_REACH_DISPATCH_STEPS};
  return sweeper;
}

void sweeper_free(Sweeper *sweeper) {
  if (!sweeper) return;
  for (int i = 0; i < SWEEPER_BUFFERS; i++) vulkan_buffer_free(sweeper->buffers[i]);
  vulkan_kernel_free(sweeper->kernel);
  vulkan_close(sweeper->device);
  g_free(sweeper);
}

static bool reserve(Sweeper *sweeper, SweeperBuffer which, uint64_t size, GError **error) {
  if (size <= sweeper->sizes[which]) return true;
  VulkanPlace place = which == SWEEPER_STEPS || which == SWEEPER_MASKS ? VULKAN_ON_DEVICE : VULKAN_ON_HOST;
  vulkan_buffer_free(sweeper->buffers[which]);
  sweeper->buffers[which] = vulkan_buffer_new(sweeper->device, size, place, error);
  sweeper->sizes[which] = sweeper->buffers[which] ? size : 0;
  return sweeper->buffers[which];
}

// Adds a tile for the piece's seeds after the first `done`, and returns how many it took: 0 if the round is full.
static uint32_t add_tile(Round *round, const SweeperLimits *limits, const CircuitPiece *piece, uint32_t done) {
  uint32_t words = MIN(circuit_count_words(piece->seeds.count - done, LANE_BITS), limits->lanes - round->lanes);
  words = MIN(words, (limits->mask_words - round->mask_words) / piece->vertex_count);
  words = MIN(words, (limits->result_words - round->result_words) / piece->taps.count);
  if (!words || round->steps + circuit_piece_steps(piece) > INT32_MAX) return 0;
  Slice seeds = {piece->seeds.first + done, MIN(piece->seeds.count - done, words * LANE_BITS)};
  uint32_t end_step = round->steps + seeds.count + piece->links.count + piece->taps.count;
  VECTOR_PUSH(round->tiles,
              (Tile){piece, seeds, {round->steps, end_step, round->mask_words, round->result_words, words}});
  round->lanes += words;
  round->steps = end_step;
  round->mask_words += words * piece->vertex_count;
  round->result_words += words * piece->taps.count;
  return seeds.count;
}

static void write_lanes(const Round *round, Lane *lanes) {
  VECTOR_EACH (tile, round->tiles) {
    for (Lane lane = tile->first_lane; lane.word < lane.stride; lane.word++, lane.first_mask++, lane.first_result++)
      *lanes++ = lane;
  }
}

// A tile's steps are its seeds, then its links, then its taps.
static CircuitLink step_of(const Circuit *circuit, const Tile *tile, uint32_t index) {
  if (index < tile->seeds.count)
    return (CircuitLink){circuit->seeds.items[tile->seeds.first + index].vertex, STEP_FLAG | index};
  index -= tile->seeds.count;
  if (index < tile->piece->links.count) return circuit->links.items[tile->piece->links.first + index];
  index -= tile->piece->links.count;
  return (CircuitLink){STEP_FLAG | index, circuit->taps.items[tile->piece->taps.first + index].vertex};
}

// Returns the most steps that one tile has in the window. `tile` is the one that holds its first step, and moves on.
static uint32_t write_steps(const Circuit *circuit, const Tile **tile, Window window, CircuitLink *steps) {
  uint32_t longest = 0;
  for (uint32_t at = window.first_step; at < window.end_step;) {
    Lane lane = (*tile)->first_lane;
    uint32_t end = MIN(lane.end_step, window.end_step);
    longest = MAX(longest, end - at);
    for (; at < end; at++) *steps++ = step_of(circuit, *tile, at - lane.next_step);
    if (end == lane.end_step) ++*tile;
  }
  return longest;
}

static bool run_windows(Sweeper *sweeper, const Round *round, GError **error) {
  VulkanBuffer *const *buffers = sweeper->buffers;
  const Tile *tile = round->tiles.items;
  vulkan_fill(sweeper->device, buffers[SWEEPER_MASKS], (uint64_t)round->mask_words * sizeof(uint32_t), 0);
  for (uint32_t first = 0; first < round->steps; first += sweeper->limits.window_steps) {
    uint32_t count = MIN(round->steps - first, sweeper->limits.window_steps);
    Window window = {round->lanes, first, first + count, sweeper->limits.dispatch_steps};
    uint32_t longest = write_steps(round->circuit, &tile, window, vulkan_buffer_data(buffers[SWEEPER_STAGING]));
    vulkan_copy(sweeper->device, buffers[SWEEPER_STAGING], buffers[SWEEPER_STEPS], count * sizeof(CircuitLink));
    for (uint32_t done = 0; done < longest; done += window.most_steps)
      vulkan_dispatch(sweeper->device, sweeper->kernel, buffers, &window,
                      circuit_count_words(round->lanes, GROUP_LANES));
    if (!vulkan_finish(sweeper->device, error)) return false;
  }
  const Lane *lanes = vulkan_buffer_data(buffers[SWEEPER_LANES]);
  for (uint32_t i = 0; i < round->lanes; i++) {
    if (lanes[i].next_step == lanes[i].end_step) continue;
    g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_FAILED, "the device left a shader unfinished");
    return false;
  }
  return true;
}

static void read_results(const Round *round, const uint32_t *results, Hits *hits) {
  VECTOR_EACH (tile, round->tiles) {
    for (uint32_t i = 0; i < tile->piece->taps.count; i++) {
      uint32_t tap = round->circuit->taps.items[tile->piece->taps.first + i].label;
      for (uint32_t word = 0; word < tile->first_lane.stride; word++, results++)
        if (*results) VECTOR_PUSH(*hits, (Hit){tap, tile->seeds.first + (word * LANE_BITS), *results});
    }
  }
}

// Leaves the round empty.
static bool run_round(Sweeper *sweeper, Round *round, Hits *hits, GError **error) {
  if (!round->tiles.count) {
    g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_MEMORY, "a buffer of the device cannot hold one word for each node");
    return false;
  }
  uint64_t step_bytes = MIN(round->steps, sweeper->limits.window_steps) * sizeof(CircuitLink);
  if (!reserve(sweeper, SWEEPER_LANES, round->lanes * sizeof(Lane), error) ||
      !reserve(sweeper, SWEEPER_STAGING, step_bytes, error) || !reserve(sweeper, SWEEPER_STEPS, step_bytes, error) ||
      !reserve(sweeper, SWEEPER_MASKS, round->mask_words * sizeof(uint32_t), error) ||
      !reserve(sweeper, SWEEPER_RESULTS, round->result_words * sizeof(uint32_t), error))
    return false;
  write_lanes(round, vulkan_buffer_data(sweeper->buffers[SWEEPER_LANES]));
  if (!run_windows(sweeper, round, error)) return false;
  read_results(round, vulkan_buffer_data(sweeper->buffers[SWEEPER_RESULTS]), hits);
  round->tiles.count = round->lanes = round->steps = round->mask_words = round->result_words = 0;
  return true;
}

static bool run_rounds(Sweeper *sweeper, Round *round, Hits *hits, GError **error) {
  VECTOR_EACH (piece, round->circuit->pieces) {
    for (uint32_t done = 0; done < piece->seeds.count;) {
      uint32_t taken = add_tile(round, &sweeper->limits, piece, done);
      if (!taken && !run_round(sweeper, round, hits, error)) return false;
      done += taken;
    }
  }
  return !round->tiles.count || run_round(sweeper, round, hits, error);
}

bool sweeper_run(Sweeper *sweeper, const Question *question, const Circuit *circuit, Answer *answer, GError **error) {
  Round round = {circuit};
  Hits hits = {0};
  bool is_done = run_rounds(sweeper, &round, &hits, error);
  if (is_done)
    VECTOR_PUSH(answer->batches, (Batch){question, circuit, hits});
  else
    VECTOR_FREE(hits);
  VECTOR_FREE(round.tiles);
  return is_done;
}
