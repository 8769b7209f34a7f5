// `seep merge REPORT...`: joins JSON reports into one of any format. It reads no seep.yaml, since it cannot tell
// whether the checks trusted the folder that it runs in.
#include "check/merge.h"

#include "check/errors.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"

static const char HELP[] =
    "Usage: seep merge [OPTION...] REPORT...\n"
    "Joins reports in JSON or JSON Lines: all the shards of one check, or checks of different code. Run it in the\n"
    "folder in which they ran.\n"
    "\n"
    "      --format FORMAT  The form of the report, as for `seep check`\n"
    "  -o, --output FILE    Write the report to FILE\n"
    "      --baseline FILE  Accept the findings of this JSON report\n"
    "      --no-baseline    Report what the checks accepted too\n"
    "      --untrusted      Quote no lines of the files that the reports name\n"
    "      --allow-gaps     Do not fail because of gaps\n"
    "      --exit-zero      Exit with 0 unless there is an error\n"
    "      --stats          Print the peak memory to standard error\n"
    "  -h, --help           Show this help\n"
    "\n"
    "Exit status: as for `seep check`; 2 also if a shard is missing, repeated, cut off or of another check.\n";

Status command_merge(int count, char **arguments, GError **error) {
  g_auto(Settings) settings;
  settings_init(&settings);
  g_autoptr(SeepOptions) options = options_parse(count, arguments, SETTING_IS_MERGE_OPTION, error);
  if (!options || !request_apply(options, &settings, error)) return STATUS_ERROR;
  if (settings.help) return output_print(HELP, error) ? STATUS_CLEAN : STATUS_ERROR;
  if (!settings.paths->len || settings.compiler_flags->len) {
    errors_set(error, "`seep merge` takes reports, as `seep check --format json` writes them");
    return STATUS_ERROR;
  }
  g_autoptr(Merge) merge = output_check(settings.output, error) ? merge_read(&settings, error) : NULL;
  if (!merge) return STATUS_ERROR;
  Status status = check_report(&settings, NULL, merge_view(merge), error);
  return status == STATUS_ERROR || merge_is_whole(merge, error) ? status : STATUS_ERROR;
}
