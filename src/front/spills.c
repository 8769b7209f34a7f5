// The unit's worker is run again, since the module that it leaves has been through the same recovery as the code that
// was analysed. That module is stripped, optimised to PTX and assembled. What ptxas says is kept, for the run and in
// the cache, where it depends on the same files as the unit.
#include "front/spills.h"

#include "base/limits.h"
#include "front/cache.h"
#include "front/pool.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define OPT_NAME "opt-22"
#define STRIPPED_FILE "stripped.bc"
#define PTX_FILE "module.ptx"
#define KERNEL_HEADING "Compiling entry function '"
#define SPILL_WORDS " bytes spill stores"

typedef struct {
  const Job *job;
  unsigned index;
  GMutex lock;   // Guards the listing, and makes other threads wait for it.
  char *listing; // What ptxas said: empty if it could not be had, NULL until it is asked for.
  _Atomic bool has_failed;
} Entry;

struct Spills {
  const FrontOptions *options;
  const Store *store;
  char *ptxas, *libdevice, *opt, *worker;
  GHashTable *entries; // From IrUnit to Entry.
  GMutex lock;         // Guards the opening of the cache.
  Cache *cache;
};

// Headers are in `include` or in `targets/ARCHITECTURE/include`. A hidden toolkit is hidden whole.
static char *find_ptxas(const Toolkit *toolkit) {
  static const char *const places[] = {"../bin/ptxas", "../../../bin/ptxas"};
  for (size_t i = 0; toolkit->folders->len && i < G_N_ELEMENTS(places); i++) {
    g_autofree char *path = g_canonicalize_filename(places[i], toolkit->folders->pdata[0]);
    if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) return realpath(path, NULL);
  }
  g_autofree char *path = g_strcmp0(g_getenv("SEEP_CUDA_PATH"), "none") ? g_find_program_in_path("ptxas") : NULL;
  return path ? realpath(path, NULL) : NULL;
}

static void entry_free(void *data) {
  Entry *entry = data;
  g_mutex_clear(&entry->lock);
  g_free(entry->listing);
  g_free(entry);
}

Spills *spills_new(const FrontOptions *options, const Store *store, const Toolkit *toolkit) {
  Spills *spills = g_new(Spills, 1);
  *spills = (Spills){options,
                     store,
                     find_ptxas(toolkit),
                     .opt = g_find_program_in_path(OPT_NAME),
                     .worker = pool_find_worker(NULL),
                     .entries = g_hash_table_new_full(NULL, NULL, NULL, entry_free)};
  g_mutex_init(&spills->lock);
  if (!spills->ptxas || !spills->opt || !spills->worker) {
    spills_free(spills);
    return NULL;
  }
  spills->libdevice = g_canonicalize_filename("../../nvvm/libdevice/libdevice.10.bc", spills->ptxas);
  return spills;
}

void spills_free(Spills *spills) {
  if (!spills) return;
  cache_free(spills->cache);
  g_mutex_clear(&spills->lock);
  g_hash_table_unref(spills->entries);
  g_free(spills->ptxas);
  g_free(spills->libdevice);
  g_free(spills->opt);
  g_free(spills->worker);
  g_free(spills);
}

// The optimiser would take a body that was blanked for one that does nothing.
static bool is_whole(const IrUnit *unit) {
  for (uint32_t i = 0; i < unit->symbol_count; i++)
    if (unit->symbols[i].function && unit->symbols[i].function->flags & IR_FUNCTION_NOT_COMPILED) return false;
  return true;
}

void spills_add_unit(Spills *spills, const IrUnit *unit, const Job *job) {
  if (!spills || !is_whole(unit)) return;
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){job, g_hash_table_size(spills->entries)};
  g_mutex_init(&entry->lock);
  g_hash_table_insert(spills->entries, (void *)unit, entry);
}

// ptxas takes minutes over such a module, which a note is not worth.
static bool is_too_large(const char *scratch) {
  g_autofree char *path = g_build_filename(scratch, PTX_FILE, NULL);
  struct stat status;
  return stat(path, &status) == 0 && status.st_size > LIMIT_SPILL_PTX_BYTES;
}

// Returns what ptxas said, or NULL. The debug information has to go, because ptxas will not optimise PTX that has any.
static char *assemble(const Spills *spills, const Job *job, const char *scratch) {
  g_autofree char *target = g_strdup_printf("sm_%u", job->flags.architecture);
  const char *module = job->flags.language == LANGUAGE_MODULE ? job->path : MODULE_FILE;
  const char *link = g_file_test(spills->libdevice, G_FILE_TEST_EXISTS) ? "-mlink-builtin-bitcode" : NULL;
  const char *const *commands[] = {
      (const char *[]){spills->opt, "-strip-debug", module, "-o", STRIPPED_FILE, NULL},
      (const char *[]){job->clang, "-cc1", "-triple", "nvptx64-nvidia-cuda", "-target-cpu", target, "-target-feature",
                       "+ptx88", "-O3", "-S", STRIPPED_FILE, "-o", PTX_FILE, link, spills->libdevice, NULL},
      (const char *[]){spills->ptxas, "-v", "-arch", target, PTX_FILE, "-o", "module.cubin", NULL}};
  g_autofree char *messages = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_clear_pointer(&messages, g_free);
    if (is_too_large(scratch)) break;
    if (!(messages = pool_run_tool(spills->options, scratch, commands[i]))) break;
  }
  return g_steal_pointer(&messages);
}

// An outcome whose only unit, if it has one, is the listing. A tool's failure may be a limit's, so it is not kept.
static Outcome *make_listing(const Spills *spills, const Entry *entry) {
  g_autofree char *scratch = g_strdup_printf("%s/spills-%u", spills->store->temporary, entry->index);
  mkdir(scratch, 0700);
  Outcome *outcome = pool_run_worker(entry->job, spills->options, spills->store, spills->worker, scratch);
  bool has_device_side = outcome->units->len == (entry->job->flags.language == LANGUAGE_MODULE ? 1 : 2);
  char *listing = has_device_side ? assemble(spills, entry->job, scratch) : NULL;
  outcome->is_repeatable &= listing || !has_device_side || is_too_large(scratch);
  store_remove(scratch);
  g_ptr_array_set_size(outcome->units, 0);
  if (listing) g_ptr_array_add(outcome->units, g_bytes_new_take(listing, strlen(listing)));
  return outcome;
}

static char *find_listing(Spills *spills, Entry *entry) {
  g_mutex_lock(&spills->lock);
  const char *tools[] = {spills->worker, entry->job->clang, spills->opt, spills->ptxas, spills->libdevice, NULL};
  if (!spills->cache) spills->cache = cache_new(spills->store, tools);
  Cache *cache = spills->cache;
  g_mutex_unlock(&spills->lock);
  g_autoptr(Outcome) outcome = cache_find(cache, entry->job);
  if (!outcome) cache_keep(cache, entry->job, outcome = make_listing(spills, entry));
  if (!outcome->is_repeatable) entry->has_failed = true;
  size_t size = 0;
  const char *text = outcome->units->len ? g_bytes_get_data(outcome->units->pdata[0], &size) : NULL;
  return g_strndup(text ? text : "", size);
}

// A kernel's heading is followed by its own figures, and then by those of each function that it calls.
static uint32_t read_listing(const char *listing, const char *symbol) {
  g_autofree char *heading = g_strconcat(KERNEL_HEADING, symbol, "'", NULL);
  const char *start = strstr(listing, heading);
  if (!start) return IR_NONE;
  const char *next = strstr(start + 1, KERNEL_HEADING);
  uint32_t bytes = IR_NONE;
  for (const char *at = start; (at = strstr(at + 1, SPILL_WORDS)) && (!next || at < next);) {
    const char *number = at;
    while (g_ascii_isdigit(number[-1])) number--;
    bytes = (bytes == IR_NONE ? 0 : bytes) + (uint32_t)g_ascii_strtoull(number, NULL, 10);
  }
  return bytes;
}

uint32_t spills_measure(Spills *spills, const IrFunction *kernel) {
  Entry *entry = spills ? g_hash_table_lookup(spills->entries, kernel->unit) : NULL;
  if (!entry) return IR_NONE;
  g_mutex_lock(&entry->lock);
  if (!entry->listing) entry->listing = find_listing(spills, entry);
  g_mutex_unlock(&entry->lock);
  return read_listing(entry->listing, kernel->symbol);
}

bool spills_are_repeatable(const Spills *spills, const IrUnit *unit) {
  const Entry *entry = spills ? g_hash_table_lookup(spills->entries, unit) : NULL;
  return !entry || !entry->has_failed;
}

void spills_add_tools(const Spills *spills, GChecksum *sum) {
  if (!spills) return;
  shelf_add_tool(sum, spills->opt);
  shelf_add_tool(sum, spills->ptxas);
  shelf_add_tool(sum, spills->libdevice);
}
