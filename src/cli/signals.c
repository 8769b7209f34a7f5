// A handler can neither stop the other threads nor tidy up while they run. So it starts this program anew in the same
// process: that ends the threads and closes the descriptors, which is what kills the workers and wakes the sweeper of
// the temporary folder. The new program only waits for those, and then lets the signal take its course.
#include "cli/signals.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#define ENDING_ARGUMENT "--ending-by-signal"

static const struct {
  int number;
  const char *name;
} INTERRUPTIONS[] = {{SIGINT, "INT"}, {SIGTERM, "TERM"}, {SIGHUP, "HUP"}};

enum { STATE_FREE = 0, STATE_HELD = -1 };
enum { WAIT_MICROSECONDS = 10000, MOST_WAITS = 200 };

// One of the two states, or the signal that has come. A handler is given no context.
static atomic_int state;

static void die_of(int number) {
  signal(number, SIG_DFL);
  raise(number);
}

static void start_ending(int number) {
  for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++)
    if (INTERRUPTIONS[i].number == number)
      execl("/proc/self/exe", "seep", ENDING_ARGUMENT, INTERRUPTIONS[i].name, NULL);
  die_of(number);
}

// A child that seep inherited from a shell may never end, so the wait is bounded.
static void finish_ending(const char *name) {
  for (int i = 0; i < MOST_WAITS; i++) {
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0) continue;
    if (ended < 0) break;
    g_usleep(WAIT_MICROSECONDS);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++)
    if (!g_strcmp0(INTERRUPTIONS[i].name, name)) die_of(INTERRUPTIONS[i].number);
}

static void on_interruption(int number) {
  if (atomic_exchange(&state, number) == STATE_FREE) start_ending(number);
}

void signals_set_up(char **arguments) {
  if (arguments[0] && !g_strcmp0(arguments[1], ENDING_ARGUMENT)) finish_ending(arguments[2]);
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  signal(SIGCHLD, SIG_DFL); // If it came ignored, how a worker ended would be lost.
  struct sigaction action = {.sa_handler = on_interruption, .sa_flags = SA_RESTART | SA_NODEFER}, old;
  for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++)
    if (!sigaction(INTERRUPTIONS[i].number, NULL, &old) && old.sa_handler != SIG_IGN) // As under nohup.
      sigaction(INTERRUPTIONS[i].number, &action, NULL);
}

void signals_hold(void) {
  for (int seen = STATE_FREE; !atomic_compare_exchange_strong(&state, &seen, STATE_HELD); seen = STATE_FREE)
    pause(); // Another thread is ending the run.
}

void signals_release(void) {
  int seen = STATE_HELD;
  if (!atomic_compare_exchange_strong(&state, &seen, STATE_FREE)) start_ending(seen);
}
