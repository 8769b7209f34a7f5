// Runs a kernel, one block after another. A block's threads take turns: each runs until it ends or reaches a barrier,
// in the run's order. A thread that ends counts as having arrived, as it does on the hardware.
//
// A thread runs on a fiber, and hands it on when it ends, so only threads that wait at the same time cost a stack each.
#include <setjmp.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "device.h"

enum { STACK_SIZE = 256 * 1024 };

typedef struct Fiber {
  jmp_buf place; // swapcontext would make a system call at each turn.
  struct Fiber *next_idle;
} Fiber;

typedef enum { THREAD_READY, THREAD_AT_BLOCK_BARRIER, THREAD_AT_WARP_BARRIER, THREAD_ENDED } ThreadState;

typedef struct {
  ThreadState state;
  Fiber *fiber;
  const void *barrier; // The code address of the block barrier that it waits at.
} Thread;

uint3 threadIdx, blockIdx, blockDim, gridDim;

static struct {
  const Launch *launch;
  Thread threads[BLOCK_CAPACITY];
  unsigned count, current;
  jmp_buf scheduler;
  Fiber *idle;
} block;

uint64_t kernel_count(dim3 shape) { return (uint64_t)shape.x * shape.y * shape.z; }

unsigned kernel_current_thread(void) { return block.current; }

static uint3 position(uint64_t index, dim3 shape) {
  return (uint3){index % shape.x, index / shape.x % shape.y, index / shape.x / shape.y};
}

static void yield(ThreadState state) {
  Thread *thread = &block.threads[block.current];
  thread->state = state;
  if (!_setjmp(thread->fiber->place)) _longjmp(block.scheduler, 1);
}

static void run_fiber(void) {
  for (;;) {
    ((void (*)(void **))block.launch->kernel->address)(block.launch->arguments);
    yield(THREAD_ENDED);
  }
}

static _Noreturn void start_fiber(Thread *thread) {
  thread->fiber = g_new0(Fiber, 1);
  ucontext_t context;
  getcontext(&context);
  context.uc_stack = (stack_t){.ss_sp = run_reserve(STACK_SIZE, MAP_PRIVATE), .ss_size = STACK_SIZE};
  makecontext(&context, run_fiber, 0);
  setcontext(&context);
  standin_unsupported("a system without user contexts");
}

static _Noreturn void enter(Thread *thread) {
  if (!thread->fiber && !block.idle) start_fiber(thread);
  if (!thread->fiber) {
    thread->fiber = block.idle;
    block.idle = block.idle->next_idle;
  }
  _longjmp(thread->fiber->place, 1);
}

static void take_turn(unsigned index) {
  block.current = index;
  threadIdx = position(index, block.launch->block);
  if (!_setjmp(block.scheduler)) enter(&block.threads[block.current]);
  Thread *thread = &block.threads[block.current];
  if (thread->state == THREAD_ENDED) {
    thread->fiber->next_idle = block.idle;
    block.idle = thread->fiber;
  }
}

void standin_block_barrier(void) {
  block.threads[block.current].barrier = __builtin_return_address(0);
  yield(THREAD_AT_BLOCK_BARRIER);
}

void standin_warp_barrier(void) { yield(THREAD_AT_WARP_BARRIER); }

// Called when every thread has ended or waits for the block.
static bool open_block_barrier(void) {
  const void *barrier = NULL;
  bool is_divergent = false;
  for (Thread *thread = block.threads; thread < block.threads + block.count; thread++) {
    is_divergent |= thread->state == THREAD_ENDED || (barrier && thread->barrier != barrier);
    if (thread->state != THREAD_ENDED) {
      thread->state = THREAD_READY;
      barrier = thread->barrier;
    }
  }
  if (barrier && is_divergent) run_observe("divergent-barrier", block.launch->kernel->name, 0);
  return barrier;
}

// Which of `count` items goes at `turn`. A random order is a rotation by `shift`, in either direction.
static uint64_t pick(uint64_t turn, uint64_t count, unsigned shift) {
  Order order = run_options()->order;
  if (order == ORDER_DELAYED) turn = (turn + shift / 2) % count;
  return order == ORDER_REVERSED || (order == ORDER_DELAYED && shift % 2) ? count - 1 - turn : turn;
}

// A warp runs as far ahead of the others as it may: past its own barriers, up to the block's.
static void run_warp(unsigned first, unsigned count, unsigned shift) {
  for (bool is_waiting = true; is_waiting;) {
    is_waiting = false;
    for (unsigned turn = 0; turn < count; turn++) {
      unsigned index = first + pick(turn, count, shift);
      const Thread *thread = &block.threads[index];
      if (thread->state == THREAD_READY || thread->state == THREAD_AT_WARP_BARRIER) take_turn(index);
      is_waiting |= thread->state == THREAD_AT_WARP_BARRIER;
    }
  }
}

static void run_block(void) {
  for (unsigned i = 0; i < block.count; i++) block.threads[i] = (Thread){.state = THREAD_READY};
  onchip_begin_block(block.launch);
  do {
    unsigned shift = run_random(G_MAXINT);
    for (unsigned turn = 0, warps = (block.count + WARP_SIZE - 1) / WARP_SIZE; turn < warps; turn++) {
      unsigned first = pick(turn, warps, shift) * WARP_SIZE;
      run_warp(first, MIN(WARP_SIZE, block.count - first), shift);
    }
  } while (open_block_barrier());
  onchip_end_block();
}

void kernel_run(const Launch *launch) {
  block.launch = launch;
  block.count = kernel_count(launch->block);
  blockDim = (uint3){launch->block.x, launch->block.y, launch->block.z};
  gridDim = (uint3){launch->grid.x, launch->grid.y, launch->grid.z};
  unsigned shift = run_random(G_MAXINT);
  for (uint64_t turn = 0, count = kernel_count(launch->grid); turn < count; turn++) {
    blockIdx = position(pick(turn, count, shift), launch->grid);
    run_block();
  }
}
