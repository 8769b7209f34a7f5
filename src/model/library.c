// Reads library models into trees of names. A small package should not pay for five languages, so the built-in files
// of a language, whose names start with the language's, are read on first use.
#include "model/library_reader.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "rules/catalog.h"

#include <string.h>

static const char *const LANGUAGES[] = {"javascript", "python", "rust", "go", "shell", NULL};
static const char *const CATEGORIES[CATEGORY_OWN] = {
    "all",     "environment", "credential", "store",   "identity", "download", "socket", "decoded",
    "request", "network",     "shell",      "program", "code",     "template", "sql",    "path",
    "url",     "html",        "object",     "startup", "host",     "checksum"};
static const char SEPARATORS[] = "./:";

struct Libraries {
  GMutex lock; // Guards the reading of a dialect.
  Arena *arena;
  GPtrArray *tables;
  Dialect dialects[G_N_ELEMENTS(LANGUAGES)];
  const char *categories[LIMIT_CATEGORIES];
  Policy policy;
};

static const Api *resolved(const Api *api) {
  while (api && api->alias) api = api->alias;
  return api;
}

const Api *api_member(const Api *api, const char *name) {
  // The count ends a circle of bases.
  for (unsigned count = 0; api && count < LIMIT_PARENTS; api = resolved(api->base), count++) {
    const Api *member = api->members ? g_hash_table_lookup(api->members, name) : NULL;
    if (member) return resolved(member);
  }
  return NULL;
}

const Api *api_find(const Api *api, const char *name) {
  if (!strpbrk(name, SEPARATORS)) return api_member(api, name);
  g_auto(GStrv) parts = g_strsplit_set(name, SEPARATORS, -1);
  for (char **part = parts; *part && api; part++)
    if (**part) api = api_member(api, *part);
  return api;
}

Api *model_make_api(ModelReader *reader, Api *root, const char *name) {
  Api *api = root;
  api->is_users |= reader->is_users;
  for (const char *part = name; *(part += strspn(part, SEPARATORS));) {
    int size = (int)strcspn(part, SEPARATORS);
    g_autofree char *key = g_strndup(part, size);
    // An import's major version is no part of its name.
    bool is_version = part > name && part[-1] == '/' && part[size] == '.' && *part == 'v' && size > 1 &&
                      (int)strspn(part + 1, "0123456789") == size - 1;
    part += size;
    if (is_version) continue;
    if (!api->members)
      g_ptr_array_add(reader->libraries->tables, api->members = g_hash_table_new(g_str_hash, g_str_equal));
    Api *member = g_hash_table_lookup(api->members, key);
    if (!member) {
      member = ARENA_NEW(reader->arena, Api, 1);
      member->name = arena_printf(reader->arena, "%.*s", (int)(part - name), name);
      g_hash_table_insert(api->members, (void *)(member->name + (part - name) - size), member);
    }
    api = (Api *)resolved(member);
    api->is_users |= reader->is_users;
  }
  return api;
}

const char *model_read_text(ModelReader *reader, yaml_node_t *node) {
  const char *text = document_text(node);
  if (!text) document_fail(reader->error, node, "expected a word or a name, not", "a list or mapping");
  return text;
}

int model_read_choice(ModelReader *reader, yaml_node_t *node, const char *const *choices, const char *noun) {
  const char *text = model_read_text(reader, node);
  if (!text) return -1;
  for (int i = 0; choices[i]; i++)
    if (g_str_equal(choices[i], text)) return i;
  g_autofree char *known = g_strjoinv(", ", (char **)choices);
  g_autofree char *problem = g_strdup_printf("the %s must be one of %s, not", noun, known);
  document_fail(reader->error, node, problem, text);
  return -1;
}

bool model_read_entries(ModelReader *reader, yaml_node_t *mapping, EntryReader read, void *context) {
  if (mapping->type != YAML_MAPPING_NODE)
    return document_fail(reader->error, mapping, "expected a mapping, not", document_text(mapping) ?: "a list");
  for (yaml_node_pair_t *pair = mapping->data.mapping.pairs.start; pair < mapping->data.mapping.pairs.top; pair++) {
    yaml_node_t *key = yaml_document_get_node(reader->document, pair->key);
    if (!model_read_text(reader, key) ||
        !read(reader, key, yaml_document_get_node(reader->document, pair->value), context))
      return false;
  }
  return true;
}

bool model_read_categories(ModelReader *reader, yaml_node_t *node, Categories *categories) {
  const char **names = reader->libraries->categories;
  YAML_EACH (item, reader, node) {
    const char *name = model_read_text(reader, item);
    if (!name) return false;
    unsigned category = 0;
    while (category < LIMIT_CATEGORIES && names[category] && !g_str_equal(names[category], name)) category++;
    if (category == LIMIT_CATEGORIES)
      return document_fail(reader->error, item, "there are too many categories for", name);
    if (!names[category]) names[category] = arena_printf(reader->arena, "%s", name);
    *categories |= category ? categories_of(category) : CATEGORIES_ALL;
  }
  return true;
}

static bool read_alias(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, G_GNUC_UNUSED void *context) {
  if (!model_read_text(reader, value)) return false;
  Api *name = model_make_api(reader, reader->dialect->globals, document_text(key));
  Api *other = model_make_api(reader, reader->dialect->globals, document_text(value));
  if (name == reader->dialect->globals && name != other)
    return document_fail(reader->error, key, "the globals cannot be an alias of", other->name);
  if (name != other) name->alias = other;
  return true;
}

static bool read_base(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, G_GNUC_UNUSED void *context) {
  if (!model_read_text(reader, value)) return false;
  model_make_api(reader, reader->dialect->globals, document_text(key))->base =
      model_make_api(reader, reader->dialect->globals, document_text(value));
  return true;
}

static bool read_pair_entry(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, void *context) {
  enum { SOURCE, SINK, RULE, LEVEL, WHEN };
  DangerousPair *pair = context;
  int choice = -1;
  switch (model_read_choice(reader, key, (const char *[]){"source", "sink", "rule", "level", "when", NULL}, "key")) {
  case SOURCE: return model_read_categories(reader, value, &pair->sources);
  case SINK: return model_read_categories(reader, value, &pair->sinks);
  case RULE:
    if (!model_read_text(reader, value)) return false;
    pair->rule = catalog_find(document_text(value));
    return (pair->rule >= RULE_EXFILTRATION && pair->rule < RULE_COUNT) ||
           document_fail(reader->error, value, "no rule for packages is named", document_text(value));
  case LEVEL:
    pair->level = choice =
        model_read_choice(reader, value, (const char *[]){"note", "warning", "error", NULL}, "level");
    break;
  case WHEN:
    pair->when = choice =
        model_read_choice(reader, value, (const char *[]){"always", "foreign", "automatic", NULL}, "time");
    break;
  }
  return choice >= 0;
}

static bool read_pair(ModelReader *reader, yaml_node_t *node) {
  DangerousPair pair = {.rule = RULE_COUNT, .level = LEVEL_ERROR};
  if (!model_read_entries(reader, node, read_pair_entry, &pair)) return false;
  const char *missing = !pair.sources ? "source" : !pair.sinks ? "sink" : pair.rule == RULE_COUNT ? "rule" : NULL;
  if (missing) return document_fail(reader->error, node, "the pair has no", missing);
  if (pair.sinks & categories_of(CATEGORY_URL)) pair.sinks |= categories_of(CATEGORY_HOST);
  VECTOR_PUSH(reader->libraries->policy.pairs, pair);
  return true;
}

static bool read_files(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, G_GNUC_UNUSED void *context) {
  Categories category = 0;
  if (!model_read_categories(reader, key, &category)) return false;
  reader->made |= category;
  YAML_EACH (item, reader, value) {
    if (!model_read_text(reader, item)) return false;
    VECTOR_PUSH(reader->libraries->policy.files,
                (FilePattern){__builtin_ctzll(category), arena_printf(reader->arena, "%s", document_text(item))});
  }
  return true;
}

// Adds each text of `list`, after `prefix`, to a set.
static bool add_words(ModelReader *reader, GHashTable *set, const char *prefix, yaml_node_t *list) {
  YAML_EACH (item, reader, list) {
    if (!model_read_text(reader, item)) return false;
    g_hash_table_add(set, arena_printf(reader->arena, "%s%s", prefix, document_text(item)));
  }
  return true;
}

static bool read_words(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, G_GNUC_UNUSED void *context) {
  int list = model_read_choice(
      reader, key, (const char *[]){"credential", "harmless", "common", "address", "host", "part", "suffix", NULL},
      "list");
  return list >= 0 && add_words(reader, reader->libraries->policy.words[list], "", value);
}

static bool read_services(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, G_GNUC_UNUSED void *context) {
  return add_words(reader, reader->libraries->policy.services, arena_printf(reader->arena, "%s ", document_text(key)),
                   value);
}

static bool read_model_entry(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, G_GNUC_UNUSED void *context) {
  enum { ROWS, EXTENDS, ALIASES, LANGUAGE, PAIRS, FILES, WORDS, SERVICES, WHOLE };
  static const char *const KEYS[] = {"rows",  "extends", "aliases",  "language", "pairs",
                                     "files", "words",   "services", "whole",    NULL};
  int choice = model_read_choice(reader, key, KEYS, "key");
  if (choice >= 0 && choice < LANGUAGE && !reader->dialect)
    return document_fail(reader->error, key, "a model needs a `language` for its", KEYS[choice]);
  switch (choice) {
  case ROWS:
  case PAIRS:
    YAML_EACH (item, reader, value)
      if (!(choice == ROWS ? model_read_row : read_pair)(reader, item)) return false;
    return true;
  case EXTENDS: return model_read_entries(reader, value, read_base, NULL);
  case FILES: return model_read_entries(reader, value, read_files, NULL);
  case WORDS: return model_read_entries(reader, value, read_words, NULL);
  case SERVICES: return model_read_entries(reader, value, read_services, NULL);
  case WHOLE: return model_read_categories(reader, value, &reader->libraries->policy.whole);
  default: return choice >= 0;
  }
}

// Aliases come before all else, so that a row may use either name.
static bool read_aliases(ModelReader *reader, yaml_node_t *model) {
  yaml_node_t *aliases = reader->dialect ? document_get(reader->document, model, "aliases") : NULL;
  return !aliases || model_read_entries(reader, aliases, read_alias, NULL);
}

static void read_embedded(Libraries *libraries, Dialect *dialect, const char *prefix) {
  VECTOR(yaml_document_t) documents = {0};
  GError *error = NULL;
  ModelReader reader = {libraries, libraries->arena, dialect, .error = &error};
  for (unsigned pass = 0; pass < 2; pass++) {
    uint32_t index = 0;
    for (const EmbeddedFile *file = embedded_libraries; file->name; file++) {
      if (!g_str_has_prefix(file->name, prefix)) continue;
      if (!pass) VECTOR_PUSH(documents, (yaml_document_t){0});
      reader.document = &documents.items[index++];
      if (!pass && document_parse(reader.document, file->text, &error))
        read_aliases(&reader, yaml_document_get_root_node(reader.document));
      if (pass) model_read_entries(&reader, yaml_document_get_root_node(reader.document), read_model_entry, NULL);
      if (error) g_error("models/packages/%s: %s", file->name, error->message);
    }
  }
  VECTOR_EACH (document, documents) yaml_document_delete(document);
  VECTOR_FREE(documents);
}

const Dialect *libraries_dialect(const Libraries *libraries, const char *language) {
  Libraries *lazy = (Libraries *)libraries;
  size_t index = 0;
  while (LANGUAGES[index] && !g_str_equal(LANGUAGES[index], language)) index++;
  g_assert(LANGUAGES[index]);
  Dialect *dialect = &lazy->dialects[index];
  g_mutex_lock(&lazy->lock);
  if (!dialect->globals) {
    Api *roots = ARENA_NEW(lazy->arena, Api, 3);
    roots[0].name = "";
    *dialect = (Dialect){roots, roots + 1, roots + 2};
    read_embedded(lazy, dialect, language);
  }
  g_mutex_unlock(&lazy->lock);
  return dialect;
}

bool libraries_add(Libraries *libraries, yaml_document_t *document, yaml_node_t *node, GError **error) {
  ModelReader reader = {libraries, libraries->arena, .document = document, .error = error, .is_users = true};
  YAML_EACH (model, &reader, node) {
    yaml_node_t *language = document_get(document, model, "language");
    if (language && model_read_choice(&reader, language, LANGUAGES, "language") < 0) return false;
    reader.dialect = language ? (Dialect *)libraries_dialect(libraries, document_text(language)) : NULL;
    if (!read_aliases(&reader, model) || !model_read_entries(&reader, model, read_model_entry, NULL)) return false;
  }
  // A misspelt category would make a pair that never matches.
  VECTOR_EACH (pair, libraries->policy.pairs)
    for (unsigned category = CATEGORY_OWN; category < LIMIT_CATEGORIES; category++)
      if (pair->sources != CATEGORIES_ALL && pair->sinks != CATEGORIES_ALL &&
          (pair->sources | pair->sinks) & ~reader.made & categories_of(category))
        return document_fail(error, node, "a pair names a category that no row has as a source or sink:",
                             libraries->categories[category]);
  return true;
}

Libraries *libraries_new(void) {
  Libraries *libraries = g_new0(Libraries, 1);
  g_mutex_init(&libraries->lock);
  libraries->arena = arena_new();
  libraries->tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
  memcpy((void *)libraries->categories, (const void *)CATEGORIES, sizeof CATEGORIES);
  for (WordList list = 0; list < WORDS_COUNT; list++)
    g_ptr_array_add(libraries->tables, libraries->policy.words[list] = g_hash_table_new(g_str_hash, g_str_equal));
  g_ptr_array_add(libraries->tables, libraries->policy.services = g_hash_table_new(g_str_hash, g_str_equal));
  libraries->policy.whole = ~(categories_of(CATEGORY_OWN) - 1);
  read_embedded(libraries, NULL, "common");
  return libraries;
}

void libraries_free(Libraries *libraries) {
  if (!libraries) return;
  VECTOR_FREE(libraries->policy.pairs);
  VECTOR_FREE(libraries->policy.files);
  g_ptr_array_unref(libraries->tables);
  arena_free(libraries->arena);
  g_mutex_clear(&libraries->lock);
  g_free(libraries);
}

const Policy *libraries_policy(const Libraries *libraries) { return &libraries->policy; }

const char *libraries_category_name(const Libraries *libraries, unsigned category) {
  return libraries->categories[category];
}
