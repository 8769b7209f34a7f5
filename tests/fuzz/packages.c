// Packages, from the walk of a folder to the printed report: archives, manifests, lowerings, imports and the solver.
#include "check/pipeline.h"
#include "targets.h"

static void check_folder(const Input *input) {
  const Bench *bench = input->bench;
  PipelineOptions options = {
      .front = {(const char *[]){bench->folder, NULL}, (const char *[]){"*.left", NULL}, .jobs = 1},
      .packages = {.libraries = bench->libraries},
      .rules = PACKAGE_RULES};
  g_autoptr(GError) error = NULL;
  g_autoptr(Pipeline) pipeline = pipeline_run(&options, &error);
  g_assert_no_error(error);
  // Whatever the text, a lowering must make IR that can be read back.
  ReportContents contents = report_contents(pipeline->report);
  for (uint32_t i = 0; i < contents.gap_count; i++)
    g_assert_cmpstr(contents.gaps[i].cause, !=, "the stored IR is damaged");
  input_print_report(input, pipeline->report, pipeline->sources);
}

void fuzz_packages(const Input *input) {
  g_ptr_array_unref(input_write_tree(input));
  check_folder(input);
}

// libarchive goes by the content, so one name serves every format.
void fuzz_archive(const Input *input) {
  g_free(input_write(input, "a.tar"));
  check_folder(input);
}
