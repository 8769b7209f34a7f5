// The probe's report for people: for each device a table of memory against boundary, and then what follows from it,
// the most serious first.
#include "report/probe.h"
#include "report/terminal.h"

enum { FIRST_COLUMN = 10, COLUMN = 18, LINE = 100 };
enum {
  IN_PROCESS = 1 << BOUNDARY_KERNEL | 1 << BOUNDARY_CONTEXT,
  BETWEEN_PROCESSES = 1 << BOUNDARY_LIVE_PROCESS | 1 << BOUNDARY_EXITED_PROCESS,
};

static const char *const HEADINGS[BOUNDARY_COUNT][2] = {{"same process:", "next kernel"},
                                                        {"same process:", "next context"},
                                                        {"other process:", "writer alive"},
                                                        {"other process:", "writer exited"}};

static Style style_of(const ProbeTest *test) {
  if (test->verdict == VERDICT_RESIDUE) return 1U << test->boundary & BETWEEN_PROCESSES ? STYLE_ERROR : STYLE_WARNING;
  return test->verdict == VERDICT_INCONCLUSIVE ? STYLE_WARNING : STYLE_PLAIN;
}

static void end_trimmed_line(Terminal *terminal) {
  GString *text = terminal->text;
  while (text->str[text->len - 1] == ' ') g_string_truncate(text, text->len - 1);
  terminal_end_line(terminal);
}

static void write_cell(Terminal *terminal, const ProbeTest *test) {
  const char *verdict = PROBE_VERDICT_NAMES[test->verdict];
  bool has_counts = test->verdict == VERDICT_RESIDUE || test->verdict == VERDICT_NONE_SEEN;
  g_autofree char *cell =
      has_counts ? g_strdup_printf("%s %u/%u", verdict, test->hits, test->trials) : g_strdup(verdict);
  terminal_print(terminal, style_of(test), "%s", cell);
  terminal_print(terminal, STYLE_PLAIN, "%*s", MAX(1, COLUMN - (int)strlen(cell)), "");
}

// Every row has the same boundaries, so the first gives the headings.
static void write_table(Terminal *terminal, const ProbeSubject *subject) {
  for (unsigned line = 0; line < 2; line++) {
    terminal_print(terminal, STYLE_PLAIN, "  %-*s", FIRST_COLUMN, line ? "memory" : "");
    VECTOR_EACH (test, subject->tests)
      if (test->memory == subject->tests.items[0].memory)
        terminal_print(terminal, STYLE_PLAIN, "%-*s", COLUMN, HEADINGS[test->boundary][line]);
    end_trimmed_line(terminal);
  }
  VECTOR_EACH (test, subject->tests) {
    if (test->boundary == subject->tests.items[0].boundary)
      terminal_print(terminal, STYLE_PLAIN, "  %-*s", FIRST_COLUMN, PROBE_MEMORY_NAMES[test->memory]);
    write_cell(terminal, test);
    if (test->boundary == subject->tests.items[subject->tests.count - 1].boundary) end_trimmed_line(terminal);
  }
}

// Writes "label: text", folded under a hanging indent.
G_GNUC_PRINTF(4, 5)
static void write_note(Terminal *terminal, Style style, const char *label, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  terminal_print(terminal, style, "  %s:", label);
  size_t column = strlen("  :") + strlen(label);
  for (char **word = words; *word; word++) {
    if (column + 1 + strlen(*word) > LINE) {
      terminal_end_line(terminal);
      terminal_print(terminal, STYLE_PLAIN, "   ");
      column = strlen("   ");
    }
    terminal_print(terminal, STYLE_PLAIN, " %s", *word);
    column += 1 + strlen(*word);
  }
  terminal_end_line(terminal);
}

// The memories with this verdict at any of the boundaries, as in "global, shared and local"; NULL if there is none.
static char *list_memories(const ProbeSubject *subject, ProbeVerdict verdict, unsigned boundaries) {
  unsigned memories = 0;
  VECTOR_EACH (test, subject->tests)
    if (test->verdict == verdict && 1U << test->boundary & boundaries) memories |= 1U << test->memory;
  if (!memories) return NULL;
  GString *list = g_string_new(NULL);
  for (unsigned memory = 0; memories; memory++, memories >>= 1)
    if (memories & 1)
      g_string_append_printf(list, "%s%s", !list->len ? "" : memories > 1 ? ", " : " and ", PROBE_MEMORY_NAMES[memory]);
  return g_string_free(list, FALSE);
}

static void write_meanings(Terminal *terminal, const ProbeSubject *subject) {
  g_autofree char *exposed = list_memories(subject, VERDICT_RESIDUE, BETWEEN_PROCESSES);
  g_autofree char *kept = list_memories(subject, VERDICT_RESIDUE, IN_PROCESS);
  g_autofree char *unseen = list_memories(subject, VERDICT_NONE_SEEN, IN_PROCESS | BETWEEN_PROCESSES);
  if (exposed)
    write_note(terminal, STYLE_ERROR, "serious",
               "another process read what was left in %s memory. Do not share this device among users who distrust "
               "each other. Update the driver and firmware, ask the vendor for a mode that clears memory, and have "
               "programs wipe their secrets.",
               exposed);
  if (kept)
    write_note(terminal, STYLE_WARNING, "expected",
               "the same process read what it had left in %s memory, as the API allows. A process that serves several "
               "users must wipe between them; in CUDA code, `seep check` finds the places and `seep fix` writes the "
               "wipes.%s",
               kept, strstr(kept, PROBE_MEMORY_NAMES[MEMORY_REGISTER]) ? " Source code cannot wipe registers." : "");
  if (unseen)
    write_note(terminal, STYLE_GOOD, "none-seen",
               "the reader found no canary, and both controls held. The memory was cleared, or the reader was given "
               "other memory. This is no promise: test again when the driver or the way of sharing changes.");
  if (subject->device.is_software)
    write_note(terminal, STYLE_STRONG, "software", "this device runs on the CPU, so its results say nothing of a GPU.");
}

static bool has_same_trouble(const ProbeTest *one, const ProbeTest *other) {
  return one->verdict == other->verdict && !g_strcmp0(one->reason, other->reason);
}

// One note for each reason, with the tests that it holds for.
static void write_reasons(Terminal *terminal, const ProbeSubject *subject) {
  VECTOR_EACH (test, subject->tests) {
    const ProbeTest *first = NULL;
    unsigned count = 0;
    g_autoptr(GString) names = g_string_new(NULL);
    VECTOR_EACH (other, subject->tests) {
      if (!has_same_trouble(test, other)) continue;
      g_string_append_printf(names, "%s%s/%s", first ? ", " : "", PROBE_MEMORY_NAMES[other->memory],
                             PROBE_BOUNDARY_NAMES[other->boundary]);
      if (!count++) first = other;
    }
    if (!test->reason || first != test) continue;
    write_note(terminal, test->verdict == VERDICT_UNSUPPORTED ? STYLE_STRONG : STYLE_WARNING,
               test->verdict == VERDICT_RESIDUE ? "cut short" : PROBE_VERDICT_NAMES[test->verdict], "%s (%s).",
               test->reason, count > 1 && count == subject->tests.count ? "every test" : names->str);
  }
}

static void write_name(Terminal *terminal, const ProbeSubject *subject) {
  terminal_print(terminal, STYLE_STRONG, "Device %u: %s", subject->number, subject->device.name);
  terminal_print(terminal, STYLE_PLAIN, ", through %s; driver %s", subject->backend->title, subject->device.driver);
  terminal_end_line(terminal);
}

static void write_subject(Terminal *terminal, const ProbeSubject *subject) {
  write_name(terminal, subject);
  if (subject->left_out) {
    write_note(terminal, STYLE_STRONG, "not tested", "%s; --device %u tests it.", subject->left_out, subject->number);
  } else {
    terminal_end_line(terminal);
    write_table(terminal, subject);
    terminal_end_line(terminal);
    write_meanings(terminal, subject);
    write_reasons(terminal, subject);
  }
  terminal_end_line(terminal);
}

static void write_absences(Terminal *terminal, const Probe *probe) {
  VECTOR_EACH (absence, probe->absences) {
    terminal_print(terminal, STYLE_PLAIN, "No %s device: %s", absence->backend->title, absence->reason);
    terminal_end_line(terminal);
  }
}

void report_write_probe_text(const Probe *probe, bool has_color, GString *out) {
  Terminal terminal = {out, has_color};
  VECTOR_EACH (subject, probe->subjects) write_subject(&terminal, subject);
  write_absences(&terminal, probe);
  terminal_print(&terminal, STYLE_STRONG, "Tests:");
  for (ProbeVerdict verdict = 0; PROBE_VERDICT_NAMES[verdict]; verdict++)
    terminal_print(&terminal, STYLE_STRONG, "%s %u %s", verdict ? "," : "", probe_count(probe, verdict),
                   PROBE_VERDICT_NAMES[verdict]);
  terminal_print(&terminal, STYLE_PLAIN, ". A cell's numbers are hits/trials.");
  terminal_end_line(&terminal);
}

void report_write_probe_devices(const Probe *probe, GString *out) {
  Terminal terminal = {out, false};
  VECTOR_EACH (subject, probe->subjects) write_name(&terminal, subject);
  write_absences(&terminal, probe);
}
