// An allow-list: each row names an option's spellings and what its value means. nvcc writes values as lists with commas
// and may put `=` before them; gcc joins them to short options.
#include "input/flags.h"

#include "base/limits.h"
#include "input/tree.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
  OPTION_FOLDER,
  OPTION_QUOTE_FOLDER,
  OPTION_SYSTEM_FOLDER,
  OPTION_LATE_FOLDER,
  OPTION_DEFINE,
  OPTION_UNDEFINE,
  OPTION_FORCED,
  OPTION_STANDARD,
  OPTION_ARCHITECTURE,
  OPTION_STREAM,
  OPTION_LANGUAGE,
  OPTION_HOST,
  OPTION_FILE,
  OPTION_DROPPED, // Its value must not be taken for a flag.
} Option;

static const struct {
  const char *name;
  Option option;
  bool may_join;
} options[] = {
    {"-I", OPTION_FOLDER, true},
    {"--include-path", OPTION_FOLDER},
    {"-iquote", OPTION_QUOTE_FOLDER, true},
    {"-isystem", OPTION_SYSTEM_FOLDER, true},
    {"--system-include", OPTION_SYSTEM_FOLDER},
    {"-idirafter", OPTION_LATE_FOLDER, true},
    {"-D", OPTION_DEFINE, true},
    {"--define-macro", OPTION_DEFINE},
    {"-U", OPTION_UNDEFINE, true},
    {"--undefine-macro", OPTION_UNDEFINE},
    {"-include", OPTION_FORCED},
    {"--pre-include", OPTION_FORCED},
    {"-std", OPTION_STANDARD},
    {"--std", OPTION_STANDARD},
    {"-arch", OPTION_ARCHITECTURE},
    {"--gpu-architecture", OPTION_ARCHITECTURE},
    {"-gencode", OPTION_ARCHITECTURE},
    {"--generate-code", OPTION_ARCHITECTURE},
    {"--cuda-gpu-arch", OPTION_ARCHITECTURE},
    {"--offload-arch", OPTION_ARCHITECTURE},
    {"-default-stream", OPTION_STREAM},
    {"--default-stream", OPTION_STREAM},
    {"-fgpu-default-stream", OPTION_STREAM},
    {"-x", OPTION_LANGUAGE, true},
    {"--x", OPTION_LANGUAGE},
    {"-Xcompiler", OPTION_HOST},
    {"--compiler-options", OPTION_HOST},
    {"-optf", OPTION_FILE},
    {"--options-file", OPTION_FILE},
    {"@", OPTION_FILE, true},
    {"-Xclang", OPTION_DROPPED},
    {"-Xptxas", OPTION_DROPPED},
    {"--ptxas-options", OPTION_DROPPED},
    {"-Xlinker", OPTION_DROPPED},
    {"-Xcudafe", OPTION_DROPPED},
    {"-Xfatbin", OPTION_DROPPED},
    {"-ccbin", OPTION_DROPPED},
    {"-o", OPTION_DROPPED},
};

#define MACHINE_FLAGS                                                                                                  \
  "-@(funsigned-char|m@(sse[23]|ssse3|sse4.[12]|avx|avx2|avx512@(f|bw|dq|vl)|aes|pclmul|sha|bmi|bmi2|adx|fma|f16c|"    \
  "popcnt|rdrnd|rdseed))"
#define HARMLESS_FLAGS "-@([OWgGlLcw]*|fPI[CE]|pthread|m64|rdc*|dc|?(-)@(expt-*|extended-lambda|use_fast_math))"

typedef struct {
  Flags *flags;
  const char *folder;
  GPtrArray *ignored;
  unsigned files_read;
} Parser;

static void parse(Parser *parser, const char *const *arguments);

void flags_init(Flags *flags) {
  *flags = (Flags){0};
  GPtrArray **lists[] = {&flags->folders, &flags->quote_folders, &flags->system_folders, &flags->late_folders,
                         &flags->macros,  &flags->forced,        &flags->machine};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) *lists[i] = g_ptr_array_new_with_free_func(g_free);
}

void flags_clear(Flags *flags) {
  GPtrArray **lists[] = {&flags->folders, &flags->quote_folders, &flags->system_folders, &flags->late_folders,
                         &flags->macros,  &flags->forced,        &flags->machine};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_clear_pointer(lists[i], g_ptr_array_unref);
}

void flags_add_once(GPtrArray *list, const char *text) {
  if (!g_ptr_array_find_with_equal_func(list, text, g_str_equal, NULL)) g_ptr_array_add(list, g_strdup(text));
}

void flags_define(Flags *flags, const char *definition) {
  if (!g_ascii_isalpha(*definition) && *definition != '_') return;
  char *macro = g_strconcat(definition, strchr(definition, '=') ? "" : "=1", NULL);
  g_ptr_array_add(flags->macros, g_strdelimit(macro, "\r\n", ' '));
}

const char *flags_find_macro(const GPtrArray *macros, const char *macro) {
  size_t length = strcspn(macro, "=(");
  for (guint i = macros->len; i--;)
    if (strcspn(macros->pdata[i], "=(") == length && strncmp(macros->pdata[i], macro, length) == 0)
      return macros->pdata[i];
  return NULL;
}

static char *absolute(const Parser *parser, const char *path) {
  g_autofree char *joined = g_canonicalize_filename(path, parser->folder);
  char *resolved = realpath(joined, NULL);
  return resolved ? resolved : g_steal_pointer(&joined);
}

static void add_paths(const Parser *parser, GPtrArray *list, const char *value) {
  g_autofree char *whole = absolute(parser, value);
  g_auto(GStrv) parts = g_strsplit(value, ",", g_file_test(whole, G_FILE_TEST_EXISTS) ? 1 : 0);
  for (char **part = parts; *part; part++) {
    g_autofree char *path = absolute(parser, *part);
    flags_add_once(list, path);
  }
}

// nvcc reads `-DA=1,B` as two macros. A comma in brackets or quotes belongs to the value.
static void add_macros(Flags *flags, const char *value) {
  g_auto(GStrv) parts = g_strsplit(value, ",", strpbrk(value, "(<{\"\\") ? 1 : 0);
  for (char **part = parts; *part; part++) flags_define(flags, *part);
}

// A forced header is looked for along the include path too, so its name is kept when it is not here.
static void add_forced(const Parser *parser, const char *value) {
  g_autofree char *path = absolute(parser, value);
  flags_add_once(parser->flags->forced, g_file_test(path, G_FILE_TEST_EXISTS) ? path : value);
}

static void set_standard(Flags *flags, const char *value) {
  static const struct {
    const char *pattern;
    unsigned year;
  } standards[] = {{"*++@(98|03|0x|11|1y|14)", 2014}, {"*++1[7z]", 2017}, {"*++2[0a]", 2020}, {"*++2[36bc]", 2023}};
  for (size_t i = 0; i < G_N_ELEMENTS(standards); i++)
    if (fnmatch(standards[i].pattern, value, FNM_EXTMATCH) == 0) flags->standard = standards[i].year;
}

static void raise_architecture(Flags *flags, const char *value) {
  for (const char *mark = strchr(value, '_'); mark; mark = strchr(mark + 1, '_'))
    flags->architecture = MAX(flags->architecture, (unsigned)strtoul(mark + 1, NULL, 10));
}

static void parse_text(Parser *parser, const char *text) {
  g_auto(GStrv) words = NULL;
  if (parser->files_read++ < LIMIT_OPTION_FILES && g_shell_parse_argv(text, NULL, &words, NULL))
    parse(parser, (const char *const *)words);
}

static void parse_file(Parser *parser, const char *name) {
  g_autofree char *path = absolute(parser, name);
  g_autofree char *text = tree_read(path, NULL, NULL);
  if (text)
    parse_text(parser, g_strdelimit(text, "\r", ' '));
  else if (parser->ignored)
    g_ptr_array_add(parser->ignored, g_strconcat("@", name, NULL));
}

static void parse_host(Parser *parser, const char *value) {
  g_autofree char *words = g_strdelimit(g_strdup(value), ",\"", ' ');
  parse_text(parser, words);
}

static void apply(Parser *parser, Option option, const char *value) {
  Flags *flags = parser->flags;
  switch (option) {
  case OPTION_FOLDER: add_paths(parser, flags->folders, value); break;
  case OPTION_QUOTE_FOLDER: add_paths(parser, flags->quote_folders, value); break;
  case OPTION_SYSTEM_FOLDER: add_paths(parser, flags->system_folders, value); break;
  case OPTION_LATE_FOLDER: add_paths(parser, flags->late_folders, value); break;
  case OPTION_DEFINE: add_macros(flags, value); break;
  case OPTION_UNDEFINE: g_ptr_array_add(flags->macros, g_strndup(value, strcspn(value, "=\r\n"))); break;
  case OPTION_FORCED: add_forced(parser, value); break;
  case OPTION_STANDARD: set_standard(flags, value); break;
  case OPTION_ARCHITECTURE: raise_architecture(flags, value); break;
  case OPTION_STREAM:
    if (g_str_equal(value, "per-thread")) flags_define(flags, PER_THREAD_MACRO);
    break;
  case OPTION_LANGUAGE:
    if (g_str_has_prefix(value, "cu")) flags->language = LANGUAGE_CUDA;
    if (g_str_equal(value, "c++")) flags->language = LANGUAGE_CXX;
    break;
  case OPTION_HOST: parse_host(parser, value); break;
  case OPTION_FILE: parse_file(parser, value); break;
  case OPTION_DROPPED: break;
  }
}

// Returns how many arguments it took.
static unsigned parse_option(Parser *parser, const char *const *arguments) {
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
    if (!g_str_has_prefix(arguments[0], options[i].name)) continue;
    const char *rest = arguments[0] + strlen(options[i].name);
    if (*rest ? *rest != '=' && !options[i].may_join : !arguments[1]) continue;
    apply(parser, options[i].option, *rest ? rest + (*rest == '=') : arguments[1]);
    return *rest ? 1 : 2;
  }
  if (fnmatch(MACHINE_FLAGS, arguments[0], FNM_EXTMATCH) == 0)
    flags_add_once(parser->flags->machine, arguments[0]);
  else if (parser->ignored && fnmatch(HARMLESS_FLAGS, arguments[0], FNM_EXTMATCH) != 0)
    g_ptr_array_add(parser->ignored, g_strdup(arguments[0]));
  return 1;
}

static void parse(Parser *parser, const char *const *arguments) {
  while (arguments && *arguments) arguments += parse_option(parser, arguments);
}

void flags_parse(Flags *flags, const char *const *arguments, const char *folder, GPtrArray *ignored) {
  parse(&(Parser){flags, folder, ignored}, arguments);
}

static void append_list(GPtrArray *list, const GPtrArray *more) {
  for (guint i = 0; i < more->len; i++) flags_add_once(list, more->pdata[i]);
}

void flags_append(Flags *flags, const Flags *more) {
  append_list(flags->folders, more->folders);
  append_list(flags->quote_folders, more->quote_folders);
  append_list(flags->system_folders, more->system_folders);
  append_list(flags->late_folders, more->late_folders);
  append_list(flags->forced, more->forced);
  append_list(flags->machine, more->machine);
  for (guint i = 0; i < more->macros->len; i++) g_ptr_array_add(flags->macros, g_strdup(more->macros->pdata[i]));
  if (more->language) flags->language = more->language;
  if (more->standard) flags->standard = more->standard;
  if (more->architecture) flags->architecture = more->architecture;
}
