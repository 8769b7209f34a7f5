// `seep diff OLD NEW`: checks both, and reports what only the newer one has. Each old finding answers for one new one
// with the same package, rule and message, wherever that now stands, unless it has become graver or runs earlier.
// Findings in the same file and function are paired first, so that the one left over is the one that was added.
#include "check/errors.h"
#include "check/pairing.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/version.h"

// How much of its place a finding must keep to be paired, in the order in which that is tried.
typedef enum { SAME_FUNCTION, SAME_FILE_NAME, ANYWHERE, CLOSENESS_COUNT } Closeness;

static char *identity_of(const void *version, const Finding *finding, unsigned closeness) {
  const char *file = closeness <= SAME_FILE_NAME && finding->span.path ? strrchr(finding->span.path, '/') : NULL;
  const char *function = closeness == SAME_FUNCTION ? finding->function : NULL;
  return g_strdup_printf("%d\n%s\n%s\n%s\n%s", finding->rule, version_package_key(version, finding->package),
                         finding->message, file ? file : "", function ? function : "");
}

static PairingSide side_of(const Version *version) {
  return (PairingSide){version->contents.findings, version->contents.finding_count, version};
}

// The new traits that no old one answers for: by its content, if it has one, or else by running at least as early.
static GArray *new_traits(const GArray *older, const GArray *newer) {
  g_autoptr(GHashTable) contents = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < older->len; i++) {
    Trait *trait = &g_array_index(older, Trait, i);
    const Trait *known = g_hash_table_lookup(by_key, trait->key);
    if (!known || known->change.runs < trait->change.runs) g_hash_table_insert(by_key, (void *)trait->key, trait);
    if (trait->content) g_hash_table_add(contents, (void *)trait->content);
  }
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(Novelty));
  for (guint i = 0; i < newer->len; i++) {
    Trait trait = g_array_index(newer, Trait, i);
    const Trait *known = g_hash_table_lookup(by_key, trait.key);
    if (trait.content ? g_hash_table_contains(contents, trait.content)
                      : known && known->change.runs >= trait.change.runs)
      continue;
    trait.change.is_changed = known;
    g_array_append_val(changes, trait.change);
  }
  return changes;
}

static Status compare(const Settings *settings, const Version *older, const Version *newer, GError **error) {
  g_auto(Pairing) pairing = pairing_make(side_of(older), side_of(newer), identity_of, CLOSENESS_COUNT);
  const GArray *added = pairing.added, *gone = pairing.gone;
  g_autoptr(GArray) install_code = new_traits(older->install_code, newer->install_code);
  g_autoptr(GArray) capabilities = new_traits(older->capabilities, newer->capabilities);
  Changes changes = {gone->len,
                     install_code->len,
                     capabilities->len,
                     (void *)gone->data,
                     (void *)install_code->data,
                     (void *)capabilities->data,
                     older->contents.gap_count};
  ReportView view = report_view(newer->pipeline->report, newer->pipeline->sources);
  report_view_narrow(&view, (void *)added->data, added->len);
  view.changes = &changes;
  return check_report(settings, newer->pipeline, &view, error);
}

Status command_diff(int count, char **arguments, GError **error) {
  g_auto(Settings) settings;
  settings_init(&settings);
  if (!options_read(count, arguments, &settings, error)) return STATUS_ERROR;
  if (settings.paths->len != 2) {
    errors_set(error, "`seep diff` takes two folders or archives: the old version and the new one");
    return STATUS_ERROR;
  }
  g_autoptr(Version) older = version_check(&settings, settings.paths->pdata[0], error);
  g_autoptr(Version) newer = older ? version_check(&settings, settings.paths->pdata[1], error) : NULL;
  return newer ? compare(&settings, older, newer, error) : STATUS_ERROR;
}
