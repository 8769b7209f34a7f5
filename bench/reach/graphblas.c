// Breadth-first search in SuiteSparse:GraphBLAS: the frontiers of a batch of sources are the rows of a matrix, which is
// multiplied by the graph's under the mask of what has not been seen. Only the benchmark links the library, and it
// builds without it too.
#include "peers.h"

#include <math.h>

static const uint32_t BATCHES[GRAPHBLAS_WAYS] = {1, 16, 1024};

uint32_t graphblas_batch(int way) { return BATCHES[way]; }

#ifndef WITH_GRAPHBLAS
double graphblas_search(G_GNUC_UNUSED Trial trial, G_GNUC_UNUSED int way) { return INFINITY; }
#else
#include <GraphBLAS.h>

enum { PATIENCE_SECONDS = 3, LARGEST_BITMAP = 1 << 26 };

static void must(GrB_Info status) { g_assert(status == GrB_SUCCESS); }

static GrB_Matrix import_graph(const Flat *flat) {
  size_t rows = flat->vertex_count + 1, edges = flat->first_edge[flat->vertex_count];
  GrB_Index *firsts = g_new(GrB_Index, rows), *ends = g_new0(GrB_Index, edges + 1);
  size_t count = 0;
  g_autofree uint32_t *last_row = g_new0(uint32_t, rows); // A row may not repeat a column.
  for (uint32_t row = 0; row < flat->vertex_count; row++) {
    firsts[row] = count;
    for (uint32_t i = flat->first_edge[row]; i < flat->first_edge[row + 1]; i++) {
      if (last_row[flat->ends[i]] != row + 1) ends[count++] = flat->ends[i];
      last_row[flat->ends[i]] = row + 1;
    }
  }
  firsts[flat->vertex_count] = count;
  void *value = g_memdup2(&(bool){true}, sizeof(bool));
  GrB_Matrix matrix = NULL;
  must(GrB_Matrix_new(&matrix, GrB_BOOL, flat->vertex_count, flat->vertex_count));
  must(GxB_Matrix_pack_CSR(matrix, &firsts, &ends, &value, rows * sizeof *firsts, (edges + 1) * sizeof *ends,
                           sizeof(bool), true, true, NULL));
  must(GrB_Matrix_wait(matrix, GrB_MATERIALIZE));
  return matrix;
}

static void count_sinks(const Flat *flat, GrB_Matrix seen, uint32_t rows, uint64_t *counts) {
  GrB_Matrix sinks = NULL;
  GrB_Index range[] = {flat->first_sink, flat->vertex_count - 1}, count = 0;
  must(GrB_Matrix_new(&sinks, GrB_BOOL, rows, flat->vertex_count - flat->first_sink));
  must(GrB_Matrix_extract(sinks, NULL, NULL, seen, GrB_ALL, rows, range, GxB_RANGE, NULL));
  must(GrB_Matrix_nvals(&count, sinks));
  g_autofree GrB_Index *sources = g_new(GrB_Index, count + 1);
  must(GrB_Matrix_extractTuples_BOOL(sources, NULL, NULL, &count, sinks));
  for (GrB_Index i = 0; i < count; i++) counts[sources[i]]++;
  must(GrB_Matrix_free(&sinks));
}

// A bitmap of what has been seen is updated in place, but costs a byte for every vertex and source.
static bool search_batch(GrB_Matrix graph, Trial batch, double deadline) {
  GrB_Index columns = batch.flat->vertex_count, count = batch.count;
  GrB_Matrix frontier = NULL, seen = NULL;
  must(GrB_Matrix_new(&frontier, GrB_BOOL, batch.count, columns));
  must(GrB_Matrix_new(&seen, GrB_BOOL, batch.count, columns));
  if (batch.count * columns <= LARGEST_BITMAP) must(GxB_Matrix_Option_set(seen, GxB_SPARSITY_CONTROL, GxB_BITMAP));
  for (uint32_t i = 0; i < batch.count; i++) must(GrB_Matrix_setElement_BOOL(frontier, true, i, batch.sources[i]));
  while (count && seconds_now(batch.threads) < deadline) {
    must(GrB_mxm(frontier, seen, NULL, GxB_ANY_PAIR_BOOL, frontier, graph, GrB_DESC_RSC));
    must(GrB_Matrix_assign_BOOL(seen, frontier, NULL, true, GrB_ALL, batch.count, GrB_ALL, columns, GrB_DESC_S));
    must(GrB_Matrix_nvals(&count, frontier));
  }
  if (!count) count_sinks(batch.flat, seen, batch.count, batch.sink_counts);
  must(GrB_Matrix_free(&frontier));
  must(GrB_Matrix_free(&seen));
  return !count;
}

double graphblas_search(Trial trial, int way) {
  GrB_init(GrB_NONBLOCKING); // Only the first call does anything.
  must(GxB_Global_Option_set(GxB_GLOBAL_NTHREADS, (int)trial.threads));
  GrB_Matrix graph = import_graph(trial.flat);
  double start = seconds_now(trial.threads);
  bool is_done = true;
  for (uint32_t first = 0; is_done && first < trial.count; first += BATCHES[way]) {
    Trial batch = {trial.flat, trial.sources + first, MIN(trial.count - first, BATCHES[way]), trial.threads,
                   trial.sink_counts + first};
    is_done = search_batch(graph, batch, start + PATIENCE_SECONDS);
  }
  double seconds = seconds_now(trial.threads) - start;
  must(GrB_Matrix_free(&graph));
  return is_done ? seconds : INFINITY;
}
#endif
