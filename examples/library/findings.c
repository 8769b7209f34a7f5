// Checks the paths that it is given, and prints each finding with its steps, and each gap.
// Build: cc findings.c $(pkg-config --cflags --libs seep)
#include <seep.h>
#include <stdio.h>

int main(int count, char **arguments) {
  SeepOptions *options = seep_options_new();
  for (int i = 1; i < count; i++) seep_options_add_path(options, arguments[i]);
  char *error = NULL;
  SeepReport *report = seep_check(options, &error);
  seep_options_free(options);
  if (!report) {
    fprintf(stderr, "%s\n", error);
    seep_free(error);
    return 2;
  }
  for (size_t i = 0; i < seep_report_finding_count(report); i++) {
    const SeepFinding *finding = seep_report_finding(report, i);
    printf("%s:%u: %s: %s\n", finding->path, finding->line, finding->rule, finding->message);
    for (size_t j = 0; j < finding->step_count; j++)
      printf("  line %u: %s\n", seep_finding_step(finding, j)->line, seep_finding_step(finding, j)->message);
  }
  for (size_t i = 0; i < seep_report_gap_count(report); i++)
    printf("not analysed: %s: %s\n", seep_report_gap(report, i)->path, seep_report_gap(report, i)->cause);
  SeepStatus status = seep_report_status(report);
  seep_report_free(report);
  return (int)status;
}
