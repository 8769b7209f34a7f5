// Nothing that a harmless change alters goes into a digest: no line or column, white space, comment, package version,
// or path above the project or package. Two places stand for the code: the finding's own, and that at which its data
// starts. A change to what is digested needs a new FINGERPRINT_VERSION, since users commit these.
#include "check/fingerprint.h"

#include "input/tree.h"
#include "report/write.h"
#include "rules/catalog.h"

enum { CODE_DIGITS = 24, HOME_DIGITS = 8, EXPRESSION_BYTES = 160, EXPRESSION_SEARCH_BYTES = 4096 };

static void add_field(GString *text, const char *field) {
  g_string_append(text, field ? field : "");
  g_string_append_c(text, '\0');
}

// Only after a space, so that the `//` of an address and the `#` of a private name are code.
static bool starts_comment(SourceLine line, size_t at) {
  if (!at || !g_ascii_isspace(line.text[at - 1])) return false;
  const char *next = line.text + at;
  return *next == '#' || (*next == '/' && at + 1 < line.size && (next[1] == '/' || next[1] == '*'));
}

// Adds the code from a place to the end of its expression or line, for a minified line may hold a whole package.
static void add_expression(GString *text, Sources *sources, Span span) {
  SourceLine line = sources_line(sources, span.path, span.line);
  size_t start = source_line_index(line, span.column), end = MIN(line.size, start + EXPRESSION_SEARCH_BYTES);
  size_t full = text->len + EXPRESSION_BYTES;
  int depth = 0;
  for (size_t at = start; at < end && text->len < full && !starts_comment(line, at); at++) {
    char byte = line.text[at];
    depth += (byte == '(' || byte == '[' || byte == '{') - (byte == ')' || byte == ']' || byte == '}');
    if (depth < 0 || (!depth && (byte == ';' || byte == ','))) break;
    if (!g_ascii_isspace(byte)) g_string_append_c(text, byte);
  }
  g_string_append_c(text, '\0');
}

// The names in a message, without the words around them.
static void add_names(GString *text, const char *message) {
  g_auto(GStrv) parts = g_strsplit(message, "`", -1);
  for (unsigned i = 0; parts[i]; i++)
    if (i % 2) add_field(text, parts[i]);
}

static void append_digest(GString *out, const GString *text, int digits) {
  g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text->str, text->len);
  g_string_append_len(out, digest, digits);
}

// A package's message says what goes to which host, which the two places need not show. A buffer starts at its
// allocation and not at the calls that lead there, of which a new caller may become the one that is shown.
static void append_code(GString *out, const Finding *finding, Sources *sources) {
  g_autoptr(GString) text = g_string_new(NULL);
  bool is_of_package = PACKAGE_RULES & 1U << finding->rule;
  add_field(text, catalog_rule(finding->rule)->id);
  add_field(text, finding->reason);
  add_field(text, finding->span.path ? strrchr(finding->span.path, '/') : NULL);
  add_field(text, finding->function);
  (is_of_package ? add_field : add_names)(text, finding->message);
  add_expression(text, sources, finding->span);
  uint32_t leading = report_leading_steps(finding);
  if (leading) add_expression(text, sources, finding->steps[is_of_package ? 0 : leading - 1].span);
  append_digest(out, text, CODE_DIGITS);
}

// The folder of a package that has a name, or is an archive or dependency, is named after its version as often as not.
// The root of loose files is only what the user happened to name, so their project takes its place.
static void append_home(GString *out, const Finding *finding, const Packages *packages) {
  g_autofree char *folder = g_path_get_dirname(finding->span.path ? finding->span.path : "/");
  const PackageFile *file =
      packages && finding->span.path && finding->runs ? packages_file(packages, "/", finding->span.path) : NULL;
  const Package *package = file ? file->package : NULL;
  bool has_root = package && (package->name || tree_is_installed(file->path, "/") ||
                              !g_file_test(package->root, G_FILE_TEST_IS_DIR));
  g_autofree char *root = has_root ? g_strdup(package->root) : tree_project_of(folder);
  g_autoptr(GString) text = g_string_new(NULL);
  add_field(text, finding->package);
  add_field(text, tree_is_under(folder, root) ? folder + strlen(root) : NULL);
  append_digest(out, text, HOME_DIGITS);
}

// `seen` counts the findings that have had each stem.
static void set_numbered(Report *report, const Finding *finding, const char *stem, GHashTable *seen) {
  char *key = g_strndup(stem, FINGERPRINT_HOME_END);
  unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(seen, key)) + 1;
  g_autofree char *text = g_strdup_printf("%s-%u", key, number);
  g_hash_table_insert(seen, key, GUINT_TO_POINTER(number));
  report_set_fingerprint(report, finding, text);
}

void fingerprints_assign(Report *report, Sources *sources, const Packages *packages) {
  ReportContents contents = report_contents(report);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const Finding *finding = contents.findings; finding < contents.findings + contents.finding_count; finding++) {
    append_code(g_string_assign(stem, FINGERPRINT_VERSION), finding, sources);
    append_home(g_string_append_c(stem, '-'), finding, packages);
    set_numbered(report, finding, stem->str, seen);
  }
}

void fingerprints_renumber(Report *report) {
  ReportContents contents = report_contents(report);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (const Finding *finding = contents.findings; finding < contents.findings + contents.finding_count; finding++)
    if (fingerprint_is_valid(finding->fingerprint)) set_numbered(report, finding, finding->fingerprint, seen);
}

bool fingerprint_is_valid(const char *text) {
  static const char DIGITS[] = "0123456789abcdef";
  return text && g_str_has_prefix(text, FINGERPRINT_VERSION) &&
         strspn(text + strlen(FINGERPRINT_VERSION), DIGITS) == CODE_DIGITS && text[FINGERPRINT_CODE_END] == '-' &&
         strspn(text + FINGERPRINT_CODE_END + 1, DIGITS) == HOME_DIGITS && text[FINGERPRINT_HOME_END] == '-' &&
         g_ascii_string_to_unsigned(text + FINGERPRINT_HOME_END + 1, 10, 1, UINT32_MAX, NULL, NULL);
}
