// A variable is a credential by the words of its name, and its last word decides: NPM_TOKEN is one, TOKEN_URL is not.
#include "flow/objects/environment.h"

#include "flow/objects/heap.h"
#include "flow/objects/rows.h"

static const char *const IDENTITIES[] = {"USER", "USERNAME", "LOGNAME", "HOSTNAME", "COMPUTERNAME", NULL};
static const struct {
  const char *name, *folder;
} FOLDERS[] = {{"HOME", "~"},
               {"USERPROFILE", "~"},
               {"XDG_CONFIG_HOME", "~/.config"},
               {"CARGO_HOME", "~/.cargo"},
               {"APPDATA", "~/AppData/Roaming"},
               {"LOCALAPPDATA", "~/AppData/Local"},
               {"TMPDIR", "/tmp"},
               {"TEMP", "/tmp"},
               {"SHELL", "/bin/sh"},
               {"COMSPEC", "cmd.exe"}};

void environment_become(Solver *solver, ObjectId object, Use use) {
  object_at(solver, object)->is_environment = object_at(solver, object)->shows_environment = true;
  rows_add_source(solver, CATEGORY_ENVIRONMENT, use, NULL, heap_field(solver, object, KEY_ANY));
}

char **environment_words(const char *name) {
  g_autoptr(GString) spaced = g_string_new(NULL);
  for (const char *letter = name; *letter; letter++) {
    bool is_inside = spaced->len && spaced->str[spaced->len - 1] != ' ';
    if (is_inside && (!g_ascii_isalnum(*letter) || (g_ascii_isupper(*letter) && g_ascii_islower(letter[-1]))))
      g_string_append_c(spaced, ' ');
    if (g_ascii_isalnum(*letter)) g_string_append_c(spaced, g_ascii_tolower(*letter));
  }
  return g_strsplit(g_strchomp(spaced->str), " ", -1);
}

static bool is_credential(const Policy *policy, const char *name) {
  g_auto(GStrv) words = environment_words(name);
  bool is_secret = false;
  for (char **word = words; *word; word++) {
    if (g_str_equal(*word, "public") || g_str_equal(*word, "publishable")) return false;
    if (g_hash_table_contains(policy->words[WORDS_CREDENTIAL], *word)) is_secret = true;
    if (g_hash_table_contains(policy->words[WORDS_HARMLESS], *word)) is_secret = false;
  }
  return is_secret;
}

void environment_read(Solver *solver, const char *name, CellId into) {
  for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++)
    if (!g_ascii_strcasecmp(name, FOLDERS[i].name)) {
      cell_link(solver, LINK_COPY, cell_constant(solver, into, FOLDERS[i].folder), into, 0);
      return;
    }
  // It is a value of its own, so that a default beside it is not taken for the only one.
  CellId value = cell_temporary(solver, into);
  cell_at(solver, value)->flags |= CELL_OPEN;
  cell_link(solver, LINK_COPY, value, into, 0);
  const char *subject = key_text(solver, solver_key(solver, name));
  if (g_strv_contains(IDENTITIES, name))
    rows_add_source(solver, CATEGORY_IDENTITY, (Use){0}, subject, value);
  else if (is_credential(solver->policy, name))
    rows_add_source(solver, CATEGORY_CREDENTIAL, (Use){0}, subject, value);
}
