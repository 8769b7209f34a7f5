// What may be unwritten in a buffer, where its list of unwritten ranges has had to give up. A suspicion has the ranges
// that were unwritten at that point, and every write since as a pattern. Where paths with different buffers had to be
// merged, it also has the facts of the path that it comes from. It is kept only while a trial can show a hole in it.
// Suspicions are immutable lists in the machine's arena.
#pragma once

#include "rules/gpu/trial.h"

struct Suspicion {
  const Suspicion *next;
  const Range *ranges;
  uint32_t range_count;
  const Pattern *writes;
  Facts facts;
  bool is_tried; // Since its latest write.
};

// Begins to suspect some ranges of an object, beside whatever it suspects already.
void suspicion_begin(Machine *machine, Object *object, const Ranges *ranges);
// Notes a write. With no pattern it may have gone anywhere, and all suspicions end.
void suspicion_note_write(Machine *machine, Object *object, const Pattern *write);
// Drops the suspicions of an object in which no trial finds a hole.
void suspicion_review(Machine *machine, const Facts *facts, Object *object);
// Adds to `merged` what one path suspects or knows to be unwritten in its own version of the object. `equalities` says
// what the merged values were on that path.
void suspicion_inherit(Machine *machine, Object *merged, const Object *own, const Facts *facts, Case equalities);
// Looks for an input on which a read meets what a suspicion holds to be unwritten. `facts` gets those of that input's
// path, and is the caller's to free.
bool suspicion_confirm(Machine *machine, const Object *object, const Pattern *reads, Facts *facts, Showing *showing);
