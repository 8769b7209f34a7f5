// `seep graph PATH`: writes the value-flow graphs that `seep check` searches, side by side as one graph.
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "reach/format.h"

static void add_graph(void *writer, const GraphRows *graph, const char *title) { format_add(writer, graph, title); }

static Status status_of(const Settings *settings, Report *report, const FormatWriter *writer) {
  uint32_t gaps = report_contents(report).gap_count;
  if (gaps) fprintf(stderr, "seep: warning: the graph lacks code that was not analysed; `seep check` lists the gaps\n");
  if (!writer->node_count) fprintf(stderr, "seep: warning: found no code to make a graph of\n");
  bool is_incomplete = !writer->node_count || (gaps && !settings->allow_gaps);
  return is_incomplete && !settings->exit_zero ? STATUS_INCOMPLETE : STATUS_CLEAN;
}

Status command_graph(int count, char **arguments, GError **error) {
  g_auto(Settings) settings;
  settings_init(&settings);
  if (!options_read(count, arguments, &settings, error) || !output_check(settings.output, error)) return STATUS_ERROR;
  g_autoptr(GString) text = g_string_new(NULL);
  FormatWriter writer = {text};
  PipelineOptions options = settings_pipeline(&settings);
  options.graphs = (GraphWatch){add_graph, &writer};
  g_autoptr(Pipeline) pipeline = pipeline_run(&options, error);
  if (!pipeline) return STATUS_ERROR;
  format_finish(&writer);
  return output_write(settings.output, text, error) ? status_of(&settings, pipeline->report, &writer) : STATUS_ERROR;
}
