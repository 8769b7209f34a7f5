// Runs the source of the probe's real kernels, one thread after another. It works out for itself which boundary lies
// between two users of a memory, so a test passes only if the probe crosses the boundary that it reports.
// The probe has one call in flight at a time, so nothing here needs a lock.
#include "gpu.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
  pid_t process;
  unsigned context;
  bool has_spilled;
} User;

typedef struct {
  unsigned calls;
  int contexts;
  bool is_pool_held;
  User last[BANK_COUNT];
  uint32_t banks[BANK_COUNT][GPU_BANK_BYTES / sizeof(uint32_t)];
} Machine;

// The CUDA interface has no argument that could carry these.
static Machine *machine;
static uint32_t current_thread, current_block;

#define KERNEL(most_threads) static void
#define INLINE static inline
#define THREAD current_thread
#define BLOCK current_block
#define ADD(address, value) (*(address) += (value))
#define UNROLLED
#define ROLLED
#define WORDS_IN(bank, name) uint32_t *name = &machine->banks[bank][THREAD * KERNEL_PRIVATE_WORDS]
#define LOCAL_WORDS(name) WORDS_IN(BANK_LOCAL, name)
#define SPILLED_WORDS(name) WORDS_IN(BANK_LOCAL, name)
#define REGISTER_WORDS(name) WORDS_IN(BANK_REGISTER, name)
#define shared_words machine->banks[BANK_SHARED]
#include "probe/cuda/kernels.cu"

static const GpuKernel KERNELS[] = {{"seep_buffer", seep_buffer, BANK_GLOBAL},
                                    {"seep_shared", seep_shared, BANK_SHARED},
                                    {"seep_local", seep_local, BANK_LOCAL},
                                    {"seep_spill", seep_spill, BANK_LOCAL, true},
                                    {"seep_register", seep_register, BANK_REGISTER}};

static int open_file(const char *name, int flags) {
  g_autofree char *path = g_build_filename(g_getenv("STANDIN_FOLDER"), name, NULL);
  int file = open(path, O_RDWR | O_CREAT | flags, 0600);
  g_assert(file >= 0);
  return file;
}

static void append_line(const char *name, const char *line) {
  int file = open_file(name, O_APPEND);
  dprintf(file, "%s\n", line);
  close(file);
}

void gpu_attach(void) {
  if (machine) return;
  int file = open_file("memory", 0);
  g_assert(!ftruncate(file, sizeof *machine));
  machine = mmap(NULL, sizeof *machine, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  g_assert(machine != MAP_FAILED);
  close(file);
}

static bool is_listed(const char *variable, const char *word) {
  g_auto(GStrv) patterns = g_strsplit(g_getenv(variable) ? g_getenv(variable) : "", " ", -1);
  for (char **pattern = patterns; *pattern; pattern++)
    if (g_pattern_match_simple(*pattern, word)) return true;
  return false;
}

bool gpu_has_trait(const char *trait) { return is_listed("STANDIN_TRAITS", trait); }

void gpu_require(bool holds, const char *rule) {
  if (holds) return;
  append_line("misuse", rule);
  abort();
}

bool gpu_enter(const char *function) {
  append_line("calls", function);
  g_autofree char *number = g_strdup_printf("%u", ++machine->calls);
  return is_listed("STANDIN_FAULT", function) || is_listed("STANDIN_FAULT", number);
}

int gpu_count_contexts(int change) { return machine->contexts += change; }

static const char *boundary_from(User last, unsigned context) {
  if (last.process == getpid()) return last.context == context ? "kernel" : "context";
  return kill(last.process, 0) ? "exited-process" : "live-process";
}

void gpu_hold_pool(bool is_held) { machine->is_pool_held = is_held; }

char *gpu_take(Bank bank, unsigned context) {
  static const char *const NAMES[] = {"global", "pool", "pinned", "shared", "local", "register"};
  User *last = &machine->last[bank];
  if (last->process) {
    const char *boundary = boundary_from(*last, context);
    g_autofree char *crossing = g_strconcat(last->has_spilled ? "spill" : NAMES[bank], "/", boundary, NULL);
    // A pool's bytes stay in the pool or go on to others, never both.
    bool is_elsewhere = bank == BANK_POOL && machine->is_pool_held != g_str_equal(boundary, "kernel");
    if (is_elsewhere || !is_listed("STANDIN_LEAKS", crossing)) memset(machine->banks[bank], 0, GPU_BANK_BYTES);
  }
  *last = (User){getpid(), context};
  return (char *)machine->banks[bank];
}

const GpuKernel *gpu_find_kernel(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(KERNELS); i++)
    if (g_str_equal(KERNELS[i].name, name)) return &KERNELS[i];
  return NULL;
}

void gpu_run(const GpuKernel *kernel, unsigned context, unsigned blocks, ProbeOrder order, uint32_t *found,
             uint32_t *buffer, uint32_t pairs) {
  if (kernel->bank != BANK_GLOBAL) {
    gpu_take(kernel->bank, context);
    machine->last[kernel->bank].has_spilled = kernel->spills;
  }
  // On the chip every block gets the same words and does the same, so one can stand for all.
  unsigned distinct = kernel->bank == BANK_GLOBAL ? blocks : 1;
  uint32_t counted = 0;
  for (current_block = 0; current_block < distinct; current_block++)
    for (current_thread = 0; current_thread < KERNEL_THREADS; current_thread++)
      kernel->code(order, &counted, buffer, pairs);
  *found += kernel->bank == BANK_GLOBAL ? counted : counted * blocks;
}
