// Streams and events. Issued work waits in one list, each item with the earlier items that it must follow, and runs
// when the run's order says so. Any order that respects those edges is one that CUDA allows.
#include "device.h"

// A real queue is finite too.
enum { PENDING_CAPACITY = 256 };

typedef struct {
  void (*perform)(void *data); // NULL for an event's record or wait.
  void *data;
  GPtrArray *follows; // Of Work; NULL once it has run.
  bool is_awaited;
} Work;

struct CUstream_st {
  Work *last;
  bool is_blocking; // It and the legacy stream wait for each other.
};

struct CUevent_st {
  Work *record;
};

static struct {
  struct CUstream_st legacy;
  GPtrArray *streams, *owned;
  GPtrArray *pending; // Of Work, oldest first.
} queue;

void stream_reset(void) {
  g_clear_pointer(&queue.streams, g_ptr_array_unref);
  g_clear_pointer(&queue.owned, g_ptr_array_unref);
  g_clear_pointer(&queue.pending, g_ptr_array_unref);
  queue.legacy.last = NULL;
  queue.streams = g_ptr_array_new_with_free_func(g_free);
  queue.owned = g_ptr_array_new_with_free_func(g_free);
  queue.pending = g_ptr_array_new();
}

static void *new_owned(size_t size) {
  void *memory = g_malloc0(size);
  g_ptr_array_add(queue.owned, memory);
  return memory;
}

static bool is_pending(const Work *work) { return work && work->follows; }

static bool is_ready(const Work *work) {
  for (unsigned i = 0; i < work->follows->len; i++)
    if (is_pending(work->follows->pdata[i])) return false;
  return true;
}

static void mark_awaited(Work *work) {
  if (!is_pending(work) || work->is_awaited) return;
  work->is_awaited = true;
  for (unsigned i = 0; i < work->follows->len; i++) mark_awaited(work->follows->pdata[i]);
}

static void run_one(void) {
  Order order = run_options()->order;
  unsigned chosen = 0, candidates = 0;
  for (unsigned i = 0; i < queue.pending->len; i++) {
    const Work *work = queue.pending->pdata[i];
    if (is_ready(work) && (order != ORDER_LAZY || work->is_awaited) &&
        (order != ORDER_RANDOM || run_random(++candidates) == 0))
      chosen = i;
  }
  Work *work = g_ptr_array_steal_index(queue.pending, chosen);
  g_clear_pointer(&work->follows, g_ptr_array_unref);
  if (work->perform) work->perform(work->data);
  g_free(work->data);
}

static void await(Work *work) {
  mark_awaited(work);
  while (is_pending(work)) run_one();
}

static Work *issue(cudaStream_t stream, Work content, Work *also_after) {
  Work *work = new_owned(sizeof *work);
  *work = content;
  work->follows = g_ptr_array_new();
  g_ptr_array_add(work->follows, also_after);
  if (!stream || stream->is_blocking) g_ptr_array_add(work->follows, queue.legacy.last);
  for (unsigned i = 0; i < queue.streams->len; i++) {
    cudaStream_t other = queue.streams->pdata[i];
    if (other == stream || (!stream && other->is_blocking)) g_ptr_array_add(work->follows, other->last);
  }
  (stream ? stream : &queue.legacy)->last = work;
  g_ptr_array_add(queue.pending, work);
  if (run_options()->order == ORDER_ISSUED || queue.pending->len > PENDING_CAPACITY) await(queue.pending->pdata[0]);
  return work;
}

void stream_issue(cudaStream_t stream, void (*perform)(void *data), void *data) {
  issue(stream, (Work){.perform = perform, .data = data}, NULL);
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags) {
  *stream = g_new0(struct CUstream_st, 1);
  (*stream)->is_blocking = !(flags & cudaStreamNonBlocking);
  g_ptr_array_add(queue.streams, *stream);
  return cudaSuccess;
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) { return cudaStreamCreateWithFlags(stream, cudaStreamDefault); }

// It does not wait, and the stream's work still runs.
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return stream ? cudaSuccess : run_fail(cudaErrorInvalidValue); }

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  await(stream ? stream->last : issue(NULL, (Work){0}, NULL));
  return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize(void) {
  for (unsigned i = 0; i < queue.pending->len; i++) mark_awaited(queue.pending->pdata[i]);
  while (queue.pending->len) run_one();
  return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event) {
  *event = new_owned(sizeof **event);
  return cudaSuccess;
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) {
  (void)flags;
  return cudaEventCreate(event);
}

cudaError_t cudaEventDestroy(cudaEvent_t event) { return event ? cudaSuccess : run_fail(cudaErrorInvalidValue); }

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  event->record = issue(stream, (Work){0}, NULL);
  return cudaSuccess;
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
  (void)flags;
  issue(stream, (Work){0}, event->record);
  return cudaSuccess;
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  await(event->record);
  return cudaSuccess;
}
