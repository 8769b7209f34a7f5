// Linking by name, before anything is compiled. A file uses another if it mentions a function or class that the other
// defines, and the two share a header or a folder, or nothing else defines that name. Callers are followed all the way
// up, because keys are made and `main` stands there; callees only a few files down.
#include "input/helpers.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
  const GPtrArray *targets;
  GHashTable *definers; // From a name to the targets that define it.
  unsigned added;
  bool is_cut_short;
} Linker;

static const Source *source_of(const Target *target) { return target->sources->len ? target->sources->pdata[0] : NULL; }

static void index_definitions(Linker *linker, Target *target) {
  const Source *source = source_of(target);
  if (!source) return;
  VECTOR_EACH (name, source->definitions) {
    GPtrArray *definers = g_hash_table_lookup(linker->definers, *name);
    if (!definers) g_hash_table_insert(linker->definers, (void *)*name, definers = g_ptr_array_new());
    if (!definers->len || definers->pdata[definers->len - 1] != target) g_ptr_array_add(definers, target);
  }
}

static bool are_neighbours(const Target *a, GHashTable *headers_of_a, const Target *b) {
  size_t folder = strrchr(a->file->path, '/') - a->file->path + 1;
  if (strncmp(a->file->path, b->file->path, folder) == 0 && !strchr(b->file->path + folder, '/')) return true;
  for (guint i = 0; i < b->sources->len; i++)
    if (g_hash_table_contains(headers_of_a, b->sources->pdata[i])) return true;
  return false;
}

// A program is not a library to others, though it may share their names.
static void add_definers(const Linker *linker, const Target *user, GHashTable *headers, const Source *text,
                         GHashTable *used) {
  GHashTableIter words;
  g_hash_table_iter_init(&words, text->words);
  for (void *word; g_hash_table_iter_next(&words, &word, NULL);) {
    GPtrArray *definers = g_hash_table_lookup(linker->definers, word);
    for (guint i = 0; definers && i < definers->len; i++) {
      Target *definer = definers->pdata[i];
      if (definer == user || g_hash_table_contains(used, definer) ||
          source_of(user)->traits & source_of(definer)->traits & SOURCE_HAS_MAIN)
        continue;
      if (definers->len == 1 || are_neighbours(user, headers, definer)) g_hash_table_add(used, definer);
    }
  }
}

// The other targets that `user` uses. What a file registers for Python is often defined in its headers.
static GHashTable *used_by(const Linker *linker, const Target *user) {
  GHashTable *used = g_hash_table_new(NULL, NULL);
  if (!source_of(user)) return used;
  g_autoptr(GHashTable) headers = g_hash_table_new(NULL, NULL);
  for (guint i = 1; i < user->sources->len; i++) g_hash_table_add(headers, user->sources->pdata[i]);
  guint count = user->traits & SOURCE_REGISTERS ? user->sources->len : 1;
  for (guint i = 0; i < count; i++) add_definers(linker, user, headers, user->sources->pdata[i], used);
  return used;
}

static bool choose(Linker *linker, Target *target) {
  // The program's back end for another kind of GPU is counted as unread instead.
  if (target->traits & (SOURCE_USES_OPENCL | SOURCE_USES_HIP)) return false;
  linker->is_cut_short |= linker->added == LIMIT_HELPER_FILES;
  if (linker->is_cut_short) return false;
  linker->added++;
  return target->is_chosen = true;
}

static bool uses_chosen(GHashTable *used) {
  GHashTableIter targets;
  g_hash_table_iter_init(&targets, used);
  for (void *target; g_hash_table_iter_next(&targets, &target, NULL);)
    if (((const Target *)target)->is_chosen) return true;
  return false;
}

static void choose_callers(Linker *linker, const GPtrArray *uses) {
  for (bool grew = true; grew;) {
    grew = false;
    for (guint i = 0; i < uses->len; i++) {
      Target *target = linker->targets->pdata[i];
      if (!target->is_chosen && uses_chosen(uses->pdata[i])) grew |= choose(linker, target);
    }
  }
}

static void choose_callees(Linker *linker, const GPtrArray *uses) {
  g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < uses->len; i++) {
    if (!((const Target *)linker->targets->pdata[i])->is_chosen) continue;
    GHashTableIter targets;
    g_hash_table_iter_init(&targets, uses->pdata[i]);
    for (void *target; g_hash_table_iter_next(&targets, &target, NULL);) g_hash_table_add(wanted, target);
  }
  for (guint i = 0; i < uses->len; i++) {
    Target *target = linker->targets->pdata[i];
    if (!target->is_chosen && g_hash_table_contains(wanted, target)) choose(linker, target);
  }
}

void helpers_choose(const GPtrArray *targets, Report *report) {
  g_autoptr(GHashTable) definers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GPtrArray) uses = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
  Linker linker = {targets, definers};
  for (guint i = 0; i < targets->len; i++) index_definitions(&linker, targets->pdata[i]);
  for (guint i = 0; i < targets->len; i++) g_ptr_array_add(uses, used_by(&linker, targets->pdata[i]));
  choose_callers(&linker, uses);
  for (unsigned distance = 0; distance < LIMIT_HELPER_DISTANCE; distance++) choose_callees(&linker, uses);
  if (linker.is_cut_short)
    report_add_notice(report, "plain-files", (Span){0},
                      "only " G_STRINGIFY(LIMIT_HELPER_FILES) " of the C and C++ files without CUDA calls were read; "
                                                              "name others on the command line to add them");
}
