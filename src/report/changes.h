// What `seep diff` reports beside the new findings.
#pragma once

#include "report/report.h"
#include "report/sources.h"
#include "report/terminal.h"

// Code that runs at install time, or a capability, that the older version does not have.
typedef struct {
  Span span;
  const char *package, *version; // Each may be NULL.
  const char *name;              // Of the script or file; or of the capability.
  const char *detail;            // The script's text, or NULL for a file; or the call that gives the capability.
  RunTime runs;
  bool is_changed; // The older version has one of this name, with other code; or has the capability, at a later time.
} Novelty;

typedef struct {
  uint32_t gone_count, install_count, capability_count;
  const Finding *gone;
  const Novelty *install_code, *capabilities;
  uint32_t old_gap_count;
} Changes;

// Appends what there is to say of a novelty, after its place.
typedef void NoveltyWords(Terminal *terminal, const Novelty *change);
NoveltyWords changes_describe_install_code, changes_describe_capability;
void changes_print(const Changes *changes, Sources *sources, Terminal *terminal);
