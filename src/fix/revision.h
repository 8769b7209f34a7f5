// The files as some patches leave them, and the way back from a place in them to the files on disk.
#pragma once

#include "base/overlay.h"
#include "fix/patch.h"

typedef struct Revision Revision;

Revision *revision_new(void);
void revision_free(Revision *revision);
// Adds a patch's changes; false, with none added, if one overlaps a different change that is there.
bool revision_add(Revision *revision, const Patch *patch);
// Makes the texts. No patch may be added after this.
void revision_finish(Revision *revision);

const Overlay *revision_overlay(const Revision *revision);
// The files (Text) that it changes, by path.
const GPtrArray *revision_texts(const Revision *revision);
// The changes (Change) of such a file, in order.
const GArray *revision_changes(const Revision *revision, const Text *text);
// Where a place of the revised text is on disk. For one in inserted text that is where the change starts, and
// `change`, which may be NULL, is then set to it; else to NULL.
Span revision_origin(const Revision *revision, Span span, const Change **change);

bool change_equals(const Change *a, const Change *b);
// Sorts changes of one file into the order in which their texts appear.
void changes_sort(GArray *changes);
