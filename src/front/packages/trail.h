// The cache of package analyses. An analysis depends on its package and on whatever it asks about the other files, so
// it leaves a trail of questions. Its report is reused while they all have the same answers.
#pragma once

#include "base/digest.h"
#include "front/packages/packages.h"

typedef struct Trail Trail;

// `settings` stands for all else that decides the report. NULL if the packages have no cache.
Trail *trail_new(const Packages *packages, const Package *package, const Digest *settings);
void trail_free(Trail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trail, trail_free)
// Adds the package's earlier report to `report` and returns true, if that still holds.
bool trail_find(Trail *trail, Report *report);
// The packages to analyse on one thread: the same, but each question is noted.
const Packages *trail_packages(const Trail *trail);
// Keeps the report of that analysis, unless an answer may be another next time.
void trail_keep(Trail *trail, Report *report);

// For those who answer. Each does nothing if `trail` is NULL.
void trail_note_file(Trail *trail, const char *folder, const char *path, const PackageFile *answer);
void trail_note_module(Trail *trail, const PackageFile *file, const Module *answer);
void trail_note_import(Trail *trail, const Language *language, const PackageFile *from, const char *specifier,
                       Import answer);
// `is_lowered` says that the file gave a unit, by which it counts as read.
void trail_note_content(Trail *trail, const PackageFile *file, bool is_lowered);
void trail_note_unrepeatable(Trail *trail);
