// Streams and events. Issued work waits in one list, each item with the earlier items that it must follow, and runs
// when the run's order says so. Any order that respects those edges is one that CUDA allows.
#include "device.h"

// A real queue is finite too.
enum { PENDING_CAPACITY = 256 };

typedef struct {
  void (*perform)(void *data); // NULL for an event's record or wait.
  void *data;
  GPtrArray *follows; // Of Work; NULL once it has run.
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
  unsigned issued;
} queue;

void stream_reset(void) {
  g_clear_pointer(&queue.streams, g_ptr_array_unref);
  g_clear_pointer(&queue.owned, g_ptr_array_unref);
  g_clear_pointer(&queue.pending, g_ptr_array_unref);
  queue.legacy.last = NULL;
  queue.issued = 0;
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

static void run(Work *work) {
  g_ptr_array_remove(queue.pending, work);
  g_clear_pointer(&work->follows, g_ptr_array_unref);
  if (work->perform) work->perform(work->data);
  g_free(work->data);
  memory_inspect_released();
}

// The oldest is always ready.
static void run_newest_ready(void) {
  unsigned index = queue.pending->len - 1;
  while (!is_ready(queue.pending->pdata[index])) index--;
  run(queue.pending->pdata[index]);
}

static void await(const Work *work) {
  while (is_pending(work)) run_newest_ready();
}

// The work reads as soon as it may, and what it writes lands as late as it may.
static void delay(Work *work) {
  withhold_begin();
  work->perform(work->data);
  g_free(work->data);
  work->data = withhold_end();
  work->perform = withhold_deliver;
}

static Work *new_work(void (*perform)(void *data), void *data) {
  Work *work = new_owned(sizeof *work);
  *work = (Work){perform, data, g_ptr_array_new()};
  return work;
}

static Work *add(Work *work) {
  g_ptr_array_add(queue.pending, work);
  const RunOptions *options = run_options();
  bool is_chosen = work->perform && queue.issued++ == options->delayed_work;
  if (options->order == ORDER_DELAYED && is_chosen)
    delay(work);
  else if (options->order != ORDER_REVERSED && is_ready(work))
    run(work);
  if (queue.pending->len > PENDING_CAPACITY) await(queue.pending->pdata[0]);
  return work;
}

static Work *issue(cudaStream_t stream, Work *work) {
  cudaStream_t own = stream ? stream : &queue.legacy;
  g_ptr_array_add(work->follows, own->last);
  own->last = work;
  for (unsigned i = 0; !stream && i < queue.streams->len; i++) {
    cudaStream_t other = queue.streams->pdata[i];
    if (!other->is_blocking) continue;
    g_ptr_array_add(work->follows, other->last);
    other->last = work;
  }
  return add(work);
}

void stream_issue_after_all(void (*perform)(void *data), void *data) {
  Work *work = new_work(perform, data);
  g_ptr_array_extend(work->follows, queue.pending, NULL, NULL);
  add(work);
}

unsigned stream_issued(void) { return queue.issued; }

void stream_issue(cudaStream_t stream, void (*perform)(void *data), void *data) {
  issue(stream, new_work(perform, data));
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags) {
  *stream = g_new0(struct CUstream_st, 1);
  (*stream)->is_blocking = !(flags & cudaStreamNonBlocking);
  if ((*stream)->is_blocking) (*stream)->last = queue.legacy.last;
  g_ptr_array_add(queue.streams, *stream);
  return cudaSuccess;
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) { return cudaStreamCreateWithFlags(stream, cudaStreamDefault); }

// It does not wait, and the stream's work still runs.
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return stream ? cudaSuccess : run_fail(cudaErrorInvalidValue); }

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  await(stream ? stream->last : issue(NULL, new_work(NULL, NULL)));
  return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize(void) {
  while (queue.pending->len) await(queue.pending->pdata[0]);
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
  event->record = issue(stream, new_work(NULL, NULL));
  return cudaSuccess;
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
  (void)flags;
  Work *wait = new_work(NULL, NULL);
  g_ptr_array_add(wait->follows, event->record);
  issue(stream, wait);
  return cudaSuccess;
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  await(event->record);
  return cudaSuccess;
}
