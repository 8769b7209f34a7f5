// The host's statements that wipe a buffer, in order with the work that uses it.
#pragma once

#include "fix/patch.h"
#include "model/model.h"

typedef struct {
  const char *pointer, *size;
  Family family;
  bool is_driver;     // It calls the driver API, not the runtime.
  const char *stream; // That all use of the buffer is ordered on; NULL to wait for the whole device.
  bool must_finish;   // What follows does not wait for it by itself.
  bool may_be_null;
} Wipe;

// Whether a function belongs to the driver API.
bool wipe_is_driver_call(const char *name);
// The statement that waits for the device.
const char *wipe_wait(bool is_driver);
// The call that overwrites the buffer.
const char *wipe_call(Arena *arena, Wipe wipe);
// All of its statements, and then `more` if that is not NULL, as lines for a patch. Without `waits`, the device is
// known to be idle. Adds to the patch what `text` has to include for them.
const char *wipe_lines(Patch *patch, const Text *text, Wipe wipe, bool waits, const char *more);
// Lines one level deeper, between `opening` and `closing`.
const char *wipe_nest(Arena *arena, const char *opening, const char *lines, const char *closing);
