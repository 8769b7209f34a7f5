// Makes a whole process one run, with options from the environment. For a report with no chosen canary, a child
// process rehearses first, with no input or output.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "device.h"

// Each line is written once, however many threads or rounds give it.
static void write_observation(const Observation *observation, void *stream) {
  static GHashTable *written;
  if (!written) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  char *line = g_strdup_printf("%s %zu %s\n", observation->kind, observation->bytes, observation->subject);
  if (g_hash_table_add(written, line)) {
    fputs(line, stream);
    fflush(stream);
  }
}

static unsigned read_choice(const char *variable, const char *const *names, unsigned count, unsigned fallback) {
  const char *value = getenv(variable);
  if (!value) return fallback;
  for (unsigned i = 0; i < count; i++)
    if (strcmp(value, names[i]) == 0) return i;
  standin_unsupported(g_strdup_printf("%s=%s", variable, value));
}

static unsigned read_number(const char *variable) {
  const char *value = getenv(variable);
  guint64 number = 0;
  if (value && !g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT, &number, NULL))
    standin_unsupported(g_strdup_printf("%s=%s", variable, value));
  return number;
}

static void read_canary(RunOptions *options) {
  const char *digits = getenv("STANDIN_CANARY");
  if (!digits) return;
  if (!g_regex_match_simple("^([0-9a-fA-F]{8})+$", digits, G_REGEX_DOLLAR_ENDONLY, 0))
    standin_unsupported("a STANDIN_CANARY that is not whole 4-byte words in hexadecimal");
  size_t size = strlen(digits) / 2;
  uint32_t *words = g_malloc(size);
  for (size_t i = 0; i < size; i++)
    ((uint8_t *)words)[i] = g_ascii_xdigit_value(digits[2 * i]) << 4 | g_ascii_xdigit_value(digits[2 * i + 1]);
  options->canary_words = words;
  options->canary_word_count = size / sizeof *words;
}

// Returns true in the child at once, and false in the parent when the child has ended.
static bool fork_rehearsal(void) {
  pid_t child = fork();
  if (child < 0) standin_unsupported("a process that cannot fork");
  if (child > 0) {
    waitpid(child, NULL, 0);
    return false;
  }
  int nothing = open("/dev/null", O_RDWR);
  for (int descriptor = STDIN_FILENO; nothing >= 0 && descriptor <= STDERR_FILENO; descriptor++)
    dup2(nothing, descriptor);
  return true;
}

// The priorities put the program's own constructors and destructors inside the run.
__attribute__((constructor(200))) static void start(void) {
  static const char *const memory_names[] = {"poisoned", "reused"};
  RunOptions options = {
      .order = read_choice("STANDIN_ORDER", order_names, ORDER_COUNT, ORDER_REVERSED),
      .delayed_work = read_number("STANDIN_DELAYED_WORK"),
      .reuses_memory = read_choice("STANDIN_MEMORY", memory_names, G_N_ELEMENTS(memory_names), 0),
      .failing_allocation = read_number("STANDIN_FAILING_ALLOCATION"),
  };
  const char *report = getenv("STANDIN_REPORT");
  read_canary(&options);
  if (report && !options.canary_words) {
    options.role = ROLE_REHEARSAL;
    standin_begin(options);
    if (fork_rehearsal()) return;
    options.role = ROLE_COMPARED;
  }
  if (report) {
    options.observe = write_observation;
    options.context = strcmp(report, "-") == 0 ? stderr : fopen(report, "w");
    if (!options.context) standin_unsupported(g_strdup_printf("a report in %s, which cannot be written", report));
  }
  standin_begin(options);
}

__attribute__((destructor(200))) static void finish(void) { standin_end(); }
