#include "cli/commands.h"
#include "cli/errors.h"

Status command_fix(G_GNUC_UNUSED int count, char **arguments, GError **error) {
  errors_set(error, "`seep %s` is not available yet", arguments[0]);
  return STATUS_ERROR;
}
