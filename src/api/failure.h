// How an error leaves the library.
#pragma once

#include <glib.h>

// Gives the caller a copy of the message, if there is a place for one.
static inline void failure_hand_over(const GError *failure, char **error) {
  if (error) *error = g_strdup(failure->message);
}
