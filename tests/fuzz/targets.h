// The fuzz targets, which libFuzzer and seep-replay both run. Each gives one input to some readers, and uses what they
// make of it. A fault shows as a sanitizer's report or a failed assertion.
#pragma once

#include "model/library.h"
#include "model/model.h"
#include "report/write.h"

// What is made once, for all inputs.
typedef struct {
  char *folder; // Scratch.
  Libraries *libraries;
  Models *models;
} Bench;

typedef struct {
  const Bench *bench;
  const char *text; // A NUL follows.
  size_t size;
} Input;

typedef struct {
  const char *name;
  void (*run)(const Input *input);
  bool is_text;
} FuzzTarget;

Bench bench_open(void);
void bench_close(Bench *bench);
// NULL if there is none of this name.
const FuzzTarget *target_find(const char *name);
void target_run(const FuzzTarget *target, const Bench *bench, const void *data, size_t size);

// Writes the whole input as one file of the scratch folder. The caller frees the path.
char *input_write(const Input *input, const char *name);
// Writes the files of an input in which each starts with a line `==> NAME <==`. The array owns their paths.
GPtrArray *input_write_tree(const Input *input);
// Prints a report in the format that the input's size picks, and checks that the result is well formed.
void input_print_report(const Input *input, Report *report, Sources *sources);
void input_print_view(const Input *input, const ReportView *view);

void fuzz_packages(const Input *input);
void fuzz_archive(const Input *input);
void fuzz_sources(const Input *input);
void fuzz_llvm(const Input *input);
void fuzz_stored(const Input *input);
void fuzz_graph(const Input *input);
void fuzz_config(const Input *input);
void fuzz_manifest(const Input *input);
void fuzz_report(const Input *input);

// A seed for fuzz_stored: the packed form of a JSON report, or the outcome of a .ll file or a package's source.
GBytes *stored_seed(const char *path);
