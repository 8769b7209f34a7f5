// An entry has the questions, one digest of all their answers, and the report. To test it, the questions are put again
// through the same functions, which note the answers as they did before. A question that comes twice is noted once.
#include "front/packages/trail.h"

#include "front/packages/identity.h"
#include "report/pack.h"

typedef enum { ASK_FILE, ASK_MODULE, ASK_IMPORT, ASK_CONTENT, ASK_UNIT } Ask;

typedef struct {
  Ask ask;
  const char *path, *text, *language; // What an ask does not need is empty.
} Question;

struct Trail {
  Packages view; // A copy of the loaded packages, which points here.
  Digest key;
  GStringChunk *strings;
  GHashTable *asked, *modules; // Sets of Question, and of the modules that have been described.
  GPtrArray *questions;        // Owns them.
  GChecksum *answers;
  bool is_unrepeatable;
};

static guint hash_question(const void *data) {
  const Question *question = data;
  return (((g_str_hash(question->path) * 31) + g_str_hash(question->text)) * 31) + question->ask;
}

static gboolean is_same_question(const void *left, const void *right) {
  const Question *a = left, *b = right;
  return a->ask == b->ask && g_str_equal(a->path, b->path) && g_str_equal(a->text, b->text) &&
         g_str_equal(a->language, b->language);
}

Trail *trail_new(const Packages *packages, const Package *package, const Digest *settings) {
  if (!packages->shelf) return NULL;
  GChecksum *sum = shelf_start_key(packages->shelf, "package");
  digest_add(sum, settings);
  digest_add(sum, &((const Owner *)package)->code);
  identity_add_package(sum, package);
  Trail *trail = g_new(Trail, 1);
  *trail = (Trail){*packages,
                   digest_finish(sum),
                   g_string_chunk_new(4096),
                   g_hash_table_new(hash_question, is_same_question),
                   g_hash_table_new(NULL, NULL),
                   g_ptr_array_new_with_free_func(g_free),
                   digest_start()};
  trail->view.trail = trail;
  return trail;
}

void trail_free(Trail *trail) {
  if (!trail) return;
  g_string_chunk_free(trail->strings);
  g_hash_table_unref(trail->asked);
  g_hash_table_unref(trail->modules);
  g_ptr_array_unref(trail->questions);
  g_checksum_free(trail->answers);
  g_free(trail);
}

const Packages *trail_packages(const Trail *trail) { return &trail->view; }

// Whether the question is new, so that its answer is to be added.
static bool note(Trail *trail, Question question) {
  if (!trail || g_hash_table_contains(trail->asked, &question)) return false;
  question.path = g_string_chunk_insert_const(trail->strings, question.path);
  question.text = g_string_chunk_insert_const(trail->strings, question.text);
  Question *copy = g_memdup2(&question, sizeof question);
  g_hash_table_add(trail->asked, copy);
  g_ptr_array_add(trail->questions, copy);
  return true;
}

// A module of many files is the answer to many questions, so after the first time one file stands for it.
static void add_module(Trail *trail, const Module *module) {
  if (module && module->file_count && !g_hash_table_add(trail->modules, (void *)module))
    digest_add_text(trail->answers, module->files[0]->path);
  else
    identity_add_module(trail->answers, module);
}

void trail_note_file(Trail *trail, const char *folder, const char *path, const PackageFile *answer) {
  if (path && note(trail, (Question){ASK_FILE, folder, path, ""})) identity_add_file(trail->answers, answer);
}

void trail_note_module(Trail *trail, const PackageFile *file, const Module *answer) {
  if (note(trail, (Question){ASK_MODULE, file->path, "", ""})) add_module(trail, answer);
}

void trail_note_import(Trail *trail, const Language *language, const PackageFile *from, const char *specifier,
                       Import answer) {
  if (!note(trail, (Question){ASK_IMPORT, from->path, specifier, language->name})) return;
  digest_add_text(trail->answers, answer.library);
  add_module(trail, answer.module);
}

void trail_note_content(Trail *trail, const PackageFile *file, bool is_lowered) {
  if (!note(trail, (Question){is_lowered ? ASK_UNIT : ASK_CONTENT, file->path, "", ""})) return;
  Digest content = identity_content(&trail->view, (const File *)file);
  digest_add(trail->answers, &content);
}

void trail_note_unrepeatable(Trail *trail) {
  if (trail) trail->is_unrepeatable = trail->view.shared->is_unrepeatable = true;
}

static void pass_question(Wire *wire, Question *question) {
  WIRE_VALUE(wire, question->ask);
  wire_text(wire, &question->path);
  wire_text(wire, &question->text);
  wire_text(wire, &question->language);
  wire->is_damaged |= !question->path || !question->text || !question->language;
}

static File *subject_of(const Trail *trail, const Question *question) {
  return g_hash_table_lookup(trail->view.files.by_path, question->path);
}

// False if what the question was about is gone.
static bool ask_again(Trail *trail, const Question *question) {
  const Packages *packages = &trail->view;
  const PackageFile *file = (const PackageFile *)subject_of(trail, question);
  const Language *language = language_find(question->language);
  if (question->ask == ASK_FILE)
    packages_file(packages, question->path, question->text);
  else if (!file || (question->ask == ASK_IMPORT && !language))
    return false;
  else if (question->ask == ASK_IMPORT)
    packages_import(packages, language, file, question->text);
  else if (question->ask == ASK_MODULE)
    packages_module_of(packages, file);
  else
    trail_note_content(trail, file, question->ask == ASK_UNIT);
  return true;
}

static Digest digest_of_answers(const Trail *trail) { return digest_finish(g_checksum_copy(trail->answers)); }

static bool has_same_answers(Trail *trail, Wire *wire) {
  uint32_t count = 0;
  WIRE_VALUE(wire, count);
  for (Question question = {0}; count; count--) {
    pass_question(wire, &question);
    if (wire->is_damaged || !ask_again(trail, &question)) return false;
  }
  Digest earlier, answers = digest_of_answers(trail);
  WIRE_VALUE(wire, earlier);
  return digest_equal(&earlier, &answers);
}

static void forget(Trail *trail) {
  g_hash_table_remove_all(trail->asked);
  g_hash_table_remove_all(trail->modules);
  g_ptr_array_set_size(trail->questions, 0);
  g_checksum_reset(trail->answers);
}

bool trail_find(Trail *trail, Report *report) {
  g_autoptr(GBytes) entry = shelf_get(trail->view.shelf, &trail->key);
  if (!entry) return false;
  g_auto(Wire) wire = wire_for_reading(entry);
  bool holds = has_same_answers(trail, &wire) && report_unpack(&wire, packages_intern_path, &trail->view, report);
  for (guint i = 0; holds && i < trail->questions->len; i++) {
    const Question *question = trail->questions->pdata[i];
    if (question->ask == ASK_UNIT) subject_of(trail, question)->is_read = true;
  }
  forget(trail);
  return holds;
}

void trail_keep(Trail *trail, Report *report) {
  if (trail->is_unrepeatable) return;
  g_auto(Wire) wire = wire_for_writing();
  uint32_t count = trail->questions->len;
  WIRE_VALUE(&wire, count);
  for (uint32_t i = 0; i < count; i++) pass_question(&wire, trail->questions->pdata[i]);
  Digest answers = digest_of_answers(trail);
  WIRE_VALUE(&wire, answers);
  report_pack(report, &wire);
  g_autoptr(GBytes) entry = wire_finish(&wire);
  shelf_put(trail->view.shelf, &trail->key, entry);
}
