// A suggestion is the choice at the least edit distance, if that is small beside the length of the word, or a choice
// that the word begins.
#include "check/errors.h"

enum { LONGEST_WORD = 64 }; // Longer than any choice, so a longer word is near none.

bool errors_set(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return false;
}

static size_t edit_distance(const char *word, size_t length, const char *choice) {
  size_t row[LONGEST_WORD + 1];
  for (size_t i = 0; i <= length; i++) row[i] = i;
  for (; *choice; choice++) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= length; i++) {
      size_t replaced = diagonal + (g_ascii_tolower(word[i - 1]) != *choice);
      diagonal = row[i];
      row[i] = MIN(replaced, MIN(row[i], row[i - 1]) + 1);
    }
  }
  return row[length];
}

static const char *nearest(const char *word, const char *const *choices) {
  size_t length = strlen(word), least = MAX(2, length / 4) + 1;
  const char *best = NULL;
  for (; length >= 3 && length <= LONGEST_WORD && *choices; choices++) {
    size_t distance = g_str_has_prefix(*choices, word) ? 2 : edit_distance(word, length, *choices);
    if (distance >= least) continue;
    least = distance;
    best = *choices;
  }
  return best;
}

bool errors_unknown(GError **error, const char *noun, const char *word, const char *const *choices) {
  const char *guess = nearest(word, choices);
  if (guess) return errors_set(error, "unknown %s `%s`; did you mean `%s`?", noun, word, guess);
  g_autofree char *all = g_strjoinv(", ", (char **)choices);
  return errors_set(error, "unknown %s `%.*s`; the choices are %s", noun, LONGEST_WORD, word, all);
}
