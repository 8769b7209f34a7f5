// clang prints `path:line:column: error: text`, and after it notes that say how it got there. An error inside a
// system template moves to the first of those notes that stands in the user's code.
#include "front/cuda/diagnostics.h"

#include "input/tree.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define LINE_PATTERN "(?m)^(?:(/.*?):(\\d+):(\\d+): |[^/\\n][^ \\n]*: )?(?:fatal )?(error|note): (.*)$"
#define LEADING_NOTES                                                                                                  \
  "@(in instantiation*|called by*|while *|in *required here|in implicit *|in defaulted *|*requested here)"
#define CALLEE_NOTE "passing argument to parameter*"
#define CANDIDATE_NOTES "@(candidate *|'*' declared here|" CALLEE_NOTE ")"

static Span span_of(const GMatchInfo *match, GStringChunk *strings) {
  g_autofree char *named = g_match_info_fetch(match, 1);
  g_autofree char *line = g_match_info_fetch(match, 2);
  g_autofree char *column = g_match_info_fetch(match, 3);
  g_autofree char *path = realpath(named, NULL);
  if (!path) return (Span){0};
  return (Span){g_string_chunk_insert_const(strings, path), strtoul(line, NULL, 10), strtoul(column, NULL, 10)};
}

Diagnostics diagnostics_parse(const char *messages, const GPtrArray *system_folders, GStringChunk *strings) {
  Diagnostics errors = {0};
  g_autoptr(GRegex) pattern = g_regex_new(LINE_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(pattern, messages, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *level = g_match_info_fetch(match, 4);
    g_autofree char *message = g_match_info_fetch(match, 5);
    Diagnostic *last = errors.count ? &errors.items[errors.count - 1] : NULL;
    bool is_error = g_str_equal(level, "error");
    bool is_previous = !is_error && last && g_str_has_prefix(message, "previous declaration");
    bool leads_here = !is_error && last && last->is_system && fnmatch(LEADING_NOTES, message, FNM_EXTMATCH) == 0;
    bool is_candidate =
        !is_error && last && fnmatch(last->candidate ? CALLEE_NOTE : CANDIDATE_NOTES, message, FNM_EXTMATCH) == 0;
    if (!is_error && !is_previous && !leads_here && !is_candidate) continue;
    Span span = span_of(match, strings);
    bool is_system = !span.path || tree_is_under_any(span.path, system_folders);
    if (is_error)
      VECTOR_PUSH(errors, (Diagnostic){g_string_chunk_insert_const(strings, message), span, is_system});
    else if (is_candidate)
      last->candidate = span.path;
    else if (!is_system && is_previous)
      last->previous = span;
    else if (!is_system)
      *last = (Diagnostic){last->message, span, false};
  }
  return errors;
}

const Diagnostic *diagnostics_find(const Diagnostics *errors, const char *pattern) {
  VECTOR_EACH (error, *errors)
    if (fnmatch(pattern, error->message, FNM_EXTMATCH) == 0) return error;
  return NULL;
}
