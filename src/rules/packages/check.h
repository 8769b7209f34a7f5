// The rules for packages: follows data through one package, and through the packages that it imports.
#pragma once

#include "front/packages/packages.h"
#include "model/library.h"
#include "reach/reach.h"

// What a package's code can do, whether or not that is a finding.
typedef struct {
  const char *name; // "network", "processes", "credentials" or "evaluation".
  const char *call; // What gives it: "child_process.exec".
  Span span;
  RunTime runs;
} Capability;

typedef struct {
  const Packages *packages;
  const Libraries *libraries;
  ReachEngine *engine; // May be NULL.
  unsigned timeout_seconds;
  void *context;
  // Each may be NULL. What they are given lasts only for the call.
  void (*on_capability)(void *context, const Package *package, const Capability *capability);
  void (*on_install_file)(void *context, const PackageFile *file); // A file of the package that runs at install time.
  void (*on_graph)(void *context, const GraphRows *graph);
} PackageCheck;

// Adds the package's findings, gaps and counters to `report`. Thread-safe for different reports. A finding's `fault`
// is its place; its `message` and `function` name no line, so they survive moved code.
void package_check(const PackageCheck *check, const Package *package, Report *report);
