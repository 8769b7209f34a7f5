// A mark binds to the variables that debug information places on its line. A prototype or an `extern` declaration has
// none, so there the text says which function or global is meant, and the definition's text says what it calls the
// parameter in that position. Such headers may appear in no span, and are found by following #include lines.
#include "ir/marks.h"

#include "base/limits.h"
#include "ir/source_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *path;
  char *text; // NULL if the file cannot be read.
  size_t size;
  SourceText *source;  // Kept only for files with marks, and those that a mark leads to.
  GPtrArray *includes; // File.
  GHashTable *lines;   // A line to the variables (GPtrArray of IrVariable) declared on it.
} File;

typedef struct {
  GStringChunk *paths; // Of headers that no unit names.
  GPtrArray *files;
  GHashTable *by_path;
  GPtrArray *folders;    // Of the files that units name.
  GHashTable *headers;   // An included name to the File that those folders hold for it, or NULL.
  GHashTable *functions; // A name's last word to the user's functions (GPtrArray of IrFunction).
  GHashTable *globals;   // A name to the variables (GPtrArray of IrVariable) of globals.
  const Overlay *overlay;
} Binder;

static void free_file(void *data) {
  File *file = data;
  source_text_free(file->source);
  g_free(file->text);
  g_ptr_array_unref(file->includes);
  g_hash_table_unref(file->lines);
  g_free(file);
}

static GHashTable *new_lists(GHashFunc hash, GEqualFunc equal) {
  return g_hash_table_new_full(hash, equal, NULL, (GDestroyNotify)g_ptr_array_unref);
}

static void add_to_list(GHashTable *lists, const void *key, void *item) {
  GPtrArray *list = g_hash_table_lookup(lists, key);
  if (!list) g_hash_table_insert(lists, (void *)key, list = g_ptr_array_new());
  g_ptr_array_add(list, item);
}

// `path` must outlive the binder.
static File *find_file(Binder *binder, const char *path) {
  File *file = g_hash_table_lookup(binder->by_path, path);
  if (file) return file;
  file = g_new0(File, 1);
  *file = (File){path, .includes = g_ptr_array_new(), .lines = new_lists(NULL, NULL)};
  g_ptr_array_add(binder->files, file);
  g_hash_table_insert(binder->by_path, (void *)path, file);
  return file;
}

static const SourceText *source_of(const Binder *binder, File *file) {
  if (file->source) return file->source;
  bool is_ir = g_str_has_suffix(file->path, ".ll") || g_str_has_suffix(file->path, ".bc");
  // Sources need not lie beside IR that was compiled elsewhere.
  if (!is_ir && g_file_test(file->path, G_FILE_TEST_IS_REGULAR))
    overlay_read(binder->overlay, file->path, &file->text, &file->size);
  return file->source = source_text_read(file->text ? file->text : "", file->size);
}

static const char *last_word(const char *name) {
  const char *separator = g_strrstr(name, "::");
  const char *word = separator ? separator + 2 : name;
  return g_str_equal(word, "operator()") ? "operator" : word + (*word == '~');
}

static void index_unit(Binder *binder, const IrUnit *unit) {
  find_file(binder, unit->path);
  for (IrVariable *variable = unit->variables; variable < unit->variables + unit->variable_count; variable++) {
    // A capture is placed where the lambda first uses it, which is no declaration.
    if (!variable->span.path || !g_strcmp0(variable->owner, "(lambda)")) continue;
    add_to_list(find_file(binder, variable->span.path)->lines, GUINT_TO_POINTER(variable->span.line), variable);
  }
  for (const IrSymbol *symbol = unit->symbols; symbol < unit->symbols + unit->symbol_count; symbol++) {
    if (symbol->global && symbol->global->variable)
      add_to_list(binder->globals, symbol->global->variable->name, symbol->global->variable);
    IrFunction *function = symbol->function;
    if (!function || !function->span.path || function->flags & IR_FUNCTION_SYSTEM) continue;
    find_file(binder, function->span.path);
    add_to_list(binder->functions, last_word(function->name), function);
  }
}

static File *try_header(Binder *binder, const char *folder, const char *name) {
  g_autofree char *joined = g_build_filename(folder, name, NULL);
  if (!g_file_test(joined, G_FILE_TEST_IS_REGULAR)) return NULL;
  g_autofree char *path = realpath(joined, NULL);
  return path ? find_file(binder, g_string_chunk_insert_const(binder->paths, path)) : NULL;
}

// The compiler's search path is not known here. Projects keep headers near their sources, or beside other files.
static File *find_header(Binder *binder, const File *from, const char *name) {
  File *header = NULL;
  g_autofree char *folder = g_path_get_dirname(from->path);
  for (int level = 0; !header && level <= LIMIT_MARK_FOLDERS && *folder; level++) {
    g_autofree char *include = g_build_filename(folder, "include", NULL);
    header = try_header(binder, folder, name);
    if (!header && !g_str_equal(folder, "/usr")) header = try_header(binder, include, name);
    char *slash = strrchr(folder, '/');
    *(slash ? slash : folder) = '\0';
  }
  if (header || g_hash_table_lookup_extended(binder->headers, name, NULL, (void **)&header)) return header;
  for (unsigned i = 0; !header && i < binder->folders->len; i++)
    header = try_header(binder, binder->folders->pdata[i], name);
  g_hash_table_insert(binder->headers, g_strdup(name), header);
  return header;
}

static void read_files(Binder *binder) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (unsigned i = 0; i < binder->files->len; i++) {
    g_autofree char *name = g_path_get_dirname(((File *)binder->files->pdata[i])->path);
    char *folder = g_string_chunk_insert_const(binder->paths, name);
    if (g_hash_table_add(seen, folder)) g_ptr_array_add(binder->folders, folder);
  }
  for (unsigned i = 0; i < binder->files->len; i++) {
    File *file = binder->files->pdata[i];
    const SourceText *source = source_of(binder, file);
    for (unsigned j = 0; j < source->includes->len; j++) {
      File *header = find_header(binder, file, source->includes->pdata[j]);
      if (header) g_ptr_array_add(file->includes, header);
    }
    if (source->marks.count) continue;
    g_clear_pointer(&file->source, source_text_free);
    g_clear_pointer(&file->text, g_free);
    file->size = 0;
  }
}

// Where marks disagree, secret is the safe reading.
static void set_mark(IrMark *place, IrMark mark) {
  if (*place != IR_MARK_SECRET) *place = mark;
}

// Marks the variables on a line: all, or those called as the token `name` is.
static bool mark_variables(const File *file, uint32_t line, uint32_t name, IrMark mark) {
  const GPtrArray *variables = g_hash_table_lookup(file->lines, GUINT_TO_POINTER(line));
  bool is_bound = false;
  for (unsigned i = 0; variables && i < variables->len; i++) {
    IrVariable *variable = variables->pdata[i];
    if (name != IR_NONE && !source_text_is(file->source, name, variable->name)) continue;
    set_mark(&variable->mark, mark);
    is_bound = true;
  }
  return is_bound;
}

// A function of the IR, with its head as its own file has it.
typedef struct {
  IrFunction *function;
  File *file;
  SourceHead head;
  unsigned score;
} Candidate;

typedef VECTOR(Candidate) Candidates;

static bool read_own_head(Binder *binder, Candidate *candidate) {
  Span span = candidate->function->span;
  candidate->file = find_file(binder, span.path);
  const SourceText *source = source_of(binder, candidate->file);
  uint32_t end = source_text_seek(source, span.line + 1);
  for (uint32_t at = source_text_seek(source, span.line); at < end; at++)
    if (source_text_is(source, at, last_word(candidate->function->name)) &&
        source_text_head(source, at, &candidate->head))
      return true;
  return false;
}

static bool is_in_class(const IrFunction *function, const char *class_name) {
  if (!class_name) {
    for (uint32_t i = 0; i < function->parameter_count; i++)
      if (function->parameters[i].is_this) return false;
    return true;
  }
  g_autofree char *scope = g_strdup(function->name);
  char *separator = g_strrstr(scope, "::");
  if (separator) *separator = '\0';
  return separator && g_str_equal(last_word(scope), class_name);
}

// 0 if the head cannot be the candidate's. Overloads are told apart by their types as written, and the functions of
// different programs by which file includes the prototype.
static unsigned score(const Candidate *candidate, File *file, const SourceHead *head, const char *class_name) {
  bool is_here = candidate->file == file && candidate->head.name == head->name;
  if (is_here && (candidate->function->block_count || candidate->function->flags & IR_FUNCTION_NOT_COMPILED)) return 5;
  if (!candidate->function->block_count || candidate->head.parameters.count != head->parameters.count ||
      !is_in_class(candidate->function, class_name))
    return 0;
  g_autofree char *types = source_text_types(file->source, head);
  g_autofree char *own_types = source_text_types(candidate->file->source, &candidate->head);
  bool is_near = candidate->file == file || g_ptr_array_find(candidate->file->includes, file, NULL);
  return 1 + (g_str_equal(types, own_types) ? 2 : 0) + is_near;
}

// Lists the definitions that a head may stand for, and returns the best score.
static unsigned find_definitions(Binder *binder, File *file, const SourceHead *head, Candidates *candidates) {
  g_autofree char *name = source_text_copy(file->source, head->name);
  uint32_t class_token = source_text_class(file->source, head->name);
  g_autofree char *class_name = class_token == IR_NONE ? NULL : source_text_copy(file->source, class_token);
  const GPtrArray *functions = g_hash_table_lookup(binder->functions, name);
  unsigned best = 0;
  for (unsigned i = 0; functions && i < functions->len; i++) {
    Candidate candidate = {functions->pdata[i]};
    if (!read_own_head(binder, &candidate)) continue;
    candidate.score = score(&candidate, file, head, class_name);
    best = MAX(best, candidate.score);
    VECTOR_PUSH(*candidates, candidate);
  }
  return best;
}

static uint32_t line_of(const File *file, const SourceParameter *parameter) {
  return file->source->tokens.items[parameter->name == IR_NONE ? parameter->first : parameter->name].line;
}

static bool mark_function(const File *file, const SourceHead *head, const SourceMark *mark,
                          const Candidate *definition) {
  bool has_parameter_here = false;
  bool is_bound = false;
  for (uint32_t i = 0; mark->mark != IR_MARK_BOUNDARY && i < head->parameters.count; i++) {
    if (line_of(file, &head->parameters.items[i]) != mark->target) continue;
    has_parameter_here = true;
    const SourceParameter *own = &definition->head.parameters.items[i];
    if (own->name != IR_NONE)
      is_bound |= mark_variables(definition->file, line_of(definition->file, own), own->name, mark->mark);
  }
  if (has_parameter_here) return is_bound;
  if (mark->mark != IR_MARK_BOUNDARY && mark->target > file->source->tokens.items[head->name].line) return false;
  set_mark(&definition->function->mark, mark->mark);
  return true;
}

// `T name(argument);` declares a variable, so a line that has variables counts as a function's only if one starts
// there.
static bool bind_to_function(Binder *binder, File *file, const SourceMark *mark) {
  SourceHead head;
  if (!source_text_find_head(file->source, mark->target, &head)) return false;
  Candidates candidates = {0};
  unsigned best = find_definitions(binder, file, &head, &candidates);
  bool has_variables =
      mark->mark != IR_MARK_BOUNDARY && g_hash_table_contains(file->lines, GUINT_TO_POINTER(mark->target));
  bool is_bound = false;
  VECTOR_EACH (candidate, candidates) {
    bool is_here = candidate->file == file && candidate->head.name == head.name;
    if (best && candidate->score == best && (is_here || !has_variables))
      is_bound |= mark_function(file, &head, mark, candidate);
    VECTOR_FREE(candidate->head.parameters);
  }
  VECTOR_FREE(candidates);
  VECTOR_FREE(head.parameters);
  return is_bound;
}

// An `extern` declaration, or that of a static member.
static bool bind_to_global(Binder *binder, const File *file, const SourceMark *mark) {
  const SourceText *source = file->source;
  bool is_bound = false;
  uint32_t keyword = IR_NONE;
  for (uint32_t at = source_text_seek(source, mark->target), end = source_text_seek(source, mark->target + 1); at < end;
       at++) {
    if (source_text_is(source, at, "extern") || source_text_is(source, at, "static")) keyword = at;
    if (source_text_is(source, at, "(") || source_text_is(source, at, "=")) break;
    bool ends_name = source_text_is(source, at + 1, "[") || source_text_is(source, at + 1, ";") ||
                     source_text_is(source, at + 1, ",");
    if (keyword == IR_NONE || !ends_name) continue;
    g_autofree char *name = source_text_copy(source, at);
    const GPtrArray *variables = g_hash_table_lookup(binder->globals, name);
    for (unsigned i = 0; variables && i < variables->len; i++) {
      IrVariable *variable = variables->pdata[i];
      if (variable->owner ? !source_text_is(source, source_text_class(source, at), variable->owner)
                          : !source_text_is(source, keyword, "extern"))
        continue;
      set_mark(&variable->mark, mark->mark);
      is_bound = true;
    }
  }
  return is_bound;
}

// A declaration may put its name on a later line than its type.
static bool bind_to_continuation(const File *file, const SourceMark *mark) {
  const SourceText *source = file->source;
  uint32_t first = source_text_seek(source, mark->target);
  for (uint32_t at = first; at < source->tokens.count && at < first + LIMIT_MARK_TOKENS; at++) {
    const SourceToken *token = &source->tokens.items[at];
    if (strchr(";{}=(", *token->text)) return false;
    if (token->line > mark->target && mark_variables(file, token->line, at, mark->mark)) return true;
    if (*token->text == ',' && at + 1 == source_text_seek(source, token->line + 1)) return false;
  }
  return false;
}

static bool bind_mark(Binder *binder, File *file, const SourceMark *mark) {
  if (mark->mark == IR_MARK_NONE) return false;
  if (bind_to_function(binder, file, mark)) return true;
  return mark->mark != IR_MARK_BOUNDARY && (mark_variables(file, mark->target, IR_NONE, mark->mark) ||
                                            bind_to_global(binder, file, mark) || bind_to_continuation(file, mark));
}

static void report_unbound(Report *report, const File *file, const SourceMark *mark) {
  static const char *const messages[] = {
      "this mark has no effect: after `seep:` comes `secret`, `public`, `boundary` or `ignore[rule]`",
      "`seep: secret` has no effect here: no variable, parameter or field of the compiled code is declared on its line",
      "`seep: public` has no effect here: no variable, parameter or field of the compiled code is declared on its line",
      "`seep: boundary` has no effect here: no function of the compiled code is declared on its line",
  };
  // A report does not copy paths, and no unit owns that of a header which was found here.
  report_add_notice(report, "unbound-mark", (Span){g_intern_string(file->path), mark->line, mark->column},
                    messages[mark->mark]);
}

void marks_bind(const GPtrArray *units, const Overlay *overlay, Report *report) {
  g_autoptr(GStringChunk) paths = g_string_chunk_new(4096);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) folders = g_ptr_array_new();
  g_autoptr(GHashTable) headers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) functions = new_lists(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) globals = new_lists(g_str_hash, g_str_equal);
  Binder binder = {paths, files, by_path, folders, headers, functions, globals, overlay};
  for (unsigned i = 0; i < units->len; i++) index_unit(&binder, units->pdata[i]);
  read_files(&binder);
  for (unsigned i = 0; i < files->len; i++) {
    File *file = files->pdata[i];
    if (!file->source) continue;
    VECTOR_EACH (mark, file->source->marks)
      if (!bind_mark(&binder, file, mark)) report_unbound(report, file, mark);
  }
}
