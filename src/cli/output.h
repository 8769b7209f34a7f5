// Where a command's result goes. A NULL path, or "-", is standard output.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Returns to the start of a terminal's line, and empties it.
#define OUTPUT_CLEAR_LINE "\r\x1b[K"

// Whether standard error is a terminal that can redraw a line of progress.
bool output_shows_progress(void);
// The library's callbacks, for standard error.
void output_show_progress(void *context, const char *activity, unsigned done, unsigned total);
void output_warn(void *context, const char *message);
// Empties the line of progress, if there may be one.
void output_clear_progress(void);
// Fails if `path` plainly cannot be written, so that a long check does not end in that error.
bool output_check(const char *path, GError **error);
// Whether the result will be shown on a terminal that should get colour.
bool output_has_color(const char *path);
// Writes all of `text`. A regular file is replaced in one step, so a reader never sees half of it.
bool output_write(const char *path, const GString *text, GError **error);
// Writes all of `text` to standard output.
bool output_print(const char *text, GError **error);
