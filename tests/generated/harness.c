// Runs generated programs on the stand-in, each with many inputs and in every order.
//
// Each argument is SEED:MODES:CHECKED_ALLOCATIONS. For each it prints lines that start with the seed:
//   SEED saw KIND SUBJECT INPUT     once for each kind and subject, with the first run that showed it
//   SEED result INPUT ORDER DIGEST  what a run computed
//   SEED crashed                    the program's process did not end well
#include <dlfcn.h>
#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "standin.h"

enum { TIME_LIMIT_SECONDS = 120 };

// The ends of the range, and both sides of each size that a program tests or rounds to. The first few are also run
// with each piece of work delayed, and with each checked allocation failing.
static const int sizes[] = {66, 7, 1, 2, 32, 33, 65, 200};
enum { THOROUGH_SIZES = 2 };

typedef struct {
  const char *seed;
  int (*function)(int n, int mode);
  int n, mode;
  RunOptions options;
  GHashTable *seen;
} Trial;

// NOLINTBEGIN(misc-use-internal-linkage): the programs and the linker call these.

// The programs' calls carry no context.
static uint64_t digest;

static void absorb(uint8_t byte) { digest = (digest ^ byte) * 1099511628211U; }

__attribute__((visibility("default"))) void report_result(const void *from, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) absorb(((const uint8_t *)from)[i]);
}

// No byte of it looks like poison.
__attribute__((visibility("default"))) void read_public(void *to, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) ((uint8_t *)to)[i] = (i * 37 + i / 3) % 127;
}

static void print_input(const Trial *trial) {
  printf("n=%d,mode=%d,failing=%u %s", trial->n, trial->mode, trial->options.failing_allocation,
         order_names[trial->options.order]);
}

static void observe(const Observation *observation, void *context) {
  const Trial *trial = context;
  if (!g_hash_table_add(trial->seen, g_strjoin(" ", observation->kind, observation->subject, NULL))) return;
  printf("%s saw %s %s ", trial->seed, observation->kind, observation->subject);
  print_input(trial);
  putchar('\n');
}

// Returns how many pieces of work the run issued.
static unsigned run(Trial *trial, Order order, unsigned delayed_work, unsigned failing_allocation) {
  unsigned issued = 0;
  trial->options = (RunOptions){.order = order,
                                .delayed_work = delayed_work,
                                .failing_allocation = failing_allocation,
                                .observe = observe,
                                .context = trial};
  for (Role role = ROLE_REHEARSAL; role <= ROLE_COMPARED; role++) {
    trial->options.role = role;
    digest = 1;
    standin_begin(trial->options);
    absorb(trial->function(trial->n, trial->mode));
    issued = standin_end();
  }
  printf("%s result ", trial->seed);
  print_input(trial);
  printf(" %" PRIx64 "\n", digest);
  return issued;
}

static void run_all(Trial *trial, int modes, unsigned checked_allocations) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
    for (trial->mode = 0, trial->n = sizes[i]; trial->mode < modes; trial->mode++) {
      unsigned issued = run(trial, ORDER_ISSUED, 0, 0);
      run(trial, ORDER_REVERSED, 0, 0);
      for (unsigned work = 0; i < THOROUGH_SIZES && work < issued; work++) run(trial, ORDER_DELAYED, work, 0);
      for (unsigned failing = 1; i < THOROUGH_SIZES && failing <= checked_allocations; failing++)
        run(trial, ORDER_REVERSED, 0, failing);
    }
}

static int run_program(char **fields) {
  g_autofree char *name = g_strconcat("run_", fields[0], NULL);
  Trial trial = {.seed = fields[0], .seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  *(void **)&trial.function = dlsym(RTLD_DEFAULT, name);
  if (!trial.function || g_strv_length(fields) != 3) return EXIT_FAILURE;
  alarm(TIME_LIMIT_SECONDS);
  run_all(&trial, (int)strtol(fields[1], NULL, 10), strtoul(fields[2], NULL, 10));
  return EXIT_SUCCESS;
}

// The linker puts this in the place of the file's own `main`.
int __wrap_main(int argc, char **argv) { // NOLINT(bugprone-reserved-identifier)
  for (int i = 1; i < argc; i++) {
    g_auto(GStrv) fields = g_strsplit(argv[i], ":", 0);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) return run_program(fields);
    int status = -1;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) printf("\n%s crashed\n", fields[0]);
  }
  return EXIT_SUCCESS;
}

// NOLINTEND(misc-use-internal-linkage)
