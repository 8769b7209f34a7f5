// What the libraries of packages do: the rows of models/packages/ and of the user's configuration (docs/libraries.md).
// Each language has a tree of names, and each name has rows of effects.
#pragma once

#include "base/vector.h"
#include "model/document.h"
#include "model/place.h"
#include "report/report.h"

// Users' categories follow these. 0 is the engine's "no category".
typedef enum {
  CATEGORY_ENVIRONMENT = 1,
  CATEGORY_CREDENTIAL,
  CATEGORY_STORE,
  CATEGORY_IDENTITY,
  CATEGORY_DOWNLOAD,
  CATEGORY_SOCKET,
  CATEGORY_DECODED,
  CATEGORY_REQUEST,
  CATEGORY_NETWORK,
  CATEGORY_SHELL,
  CATEGORY_PROGRAM,
  CATEGORY_CODE,
  CATEGORY_TEMPLATE,
  CATEGORY_SQL,
  CATEGORY_PATH,
  CATEGORY_URL,
  CATEGORY_HTML,
  CATEGORY_OBJECT,
  CATEGORY_STARTUP,
  CATEGORY_HOST,     // A `url` whose host is not fixed, so that encoding does not guard it.
  CATEGORY_CHECKSUM, // The result of a `digest` row.
  CATEGORY_OWN,
} Category;

typedef uint64_t Categories;
#define CATEGORIES_ALL UINT64_MAX
static inline Categories categories_of(unsigned category) { return (Categories)1 << category; }

typedef enum {
  FOLD_SAME,
  FOLD_WORDS,
  FOLD_LOWER,
  FOLD_REVERSE,
  FOLD_CONCAT,
  FOLD_PATH,
  FOLD_JOIN,
  FOLD_FORMAT,
  FOLD_REPLACE,
  FOLD_FOLDER,
  FOLD_BASE64,
  FOLD_HEX,
  FOLD_CODES,
} Fold;

typedef enum {
  ACTION_COPY,
  ACTION_FLOW,
  ACTION_SPREAD,
  ACTION_TYPE,
  ACTION_SOURCE,
  ACTION_SINK,
  ACTION_CHECK,
  ACTION_REFUSE,
  ACTION_TEXT,
  ACTION_CONSTANT,
  ACTION_DECODES,
  ACTION_ENVIRONMENT,
  ACTION_VARIABLE,
  ACTION_IMPORT,
  ACTION_INVOKE,
  ACTION_START,
  ACTION_EVALUATE,
  ACTION_LOAD,
} ActionKind;

typedef struct Api Api;

// One effect of a row.
typedef struct Action {
  ActionKind kind;
  const Place *place, *target;
  const Place *receiver, *arguments, *spread; // Of `invoke`.
  const Place *input, *output;                // Of a program or of code.
  Categories categories;
  Fold fold;
  const Api *type;  // NULL for a plain list.
  const char *text; // A constant, or a language.
  struct Action *next;
} Action;

typedef struct Condition {
  const Place *place;
  const char *pattern; // May be NULL.
  bool must_hold;
  const struct Condition *next;
} Condition;

typedef struct {
  Action *actions;
  const Condition *conditions;
  const Place *address, *against;
  Categories sanitizes;
  bool is_later, resolves, is_digest, is_syntax, is_users;
} LibraryRow;

typedef enum {
  TRIGGER_CALL,
  TRIGGER_VALUE,
  TRIGGER_ASSIGN,
  TRIGGER_DECLARED,
  TRIGGER_PARAMETER,
  TRIGGER_COUNT
} Trigger;

typedef struct RowList {
  const LibraryRow *row;
  struct RowList *next;
} RowList;

struct Api {
  const char *name;    // In full, as it was first spelt.
  GHashTable *members; // May be NULL.
  Api *alias, *base;
  RowList *rows[TRIGGER_COUNT];
  bool is_users; // The user's models name it, or something within it.
};

// The names of one language.
typedef struct {
  Api *globals;
  Api *anywhere;   // Members of any object.
  Api *parameters; // Names of parameters.
} Dialect;

typedef enum { WHEN_ALWAYS, WHEN_FOREIGN, WHEN_AUTOMATIC } PairWhen;

typedef struct {
  Categories sources, sinks;
  RuleId rule;
  Level level;
  PairWhen when;
} DangerousPair;

typedef struct {
  Category category;
  const char *pattern;
} FilePattern;

typedef enum {
  WORDS_CREDENTIAL,
  WORDS_HARMLESS,
  WORDS_COMMON,
  WORDS_ADDRESS,
  WORDS_HOST,
  WORDS_PART,
  WORDS_SUFFIX,
  WORDS_COUNT
} WordList;

// What holds for every language.
typedef struct {
  VECTOR(DangerousPair) pairs;
  VECTOR(FilePattern) files;
  GHashTable *words[WORDS_COUNT];
  GHashTable *services; // A set of "WORD NAME": a credential with the word belongs to hosts with the name.
  Categories whole;
} Policy;

typedef struct Libraries Libraries;

// The built-in models. Once the user's are added, they may be shared by threads.
Libraries *libraries_new(void);
void libraries_free(Libraries *libraries);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Libraries, libraries_free)
// Adds the models in `node`, the value of the key `libraries`. The error has the line of what is wrong.
bool libraries_add(Libraries *libraries, yaml_document_t *document, yaml_node_t *node, GError **error);
// A language's built-in rows are read when they are first asked for.
const Dialect *libraries_dialect(const Libraries *libraries, const char *language);
const Policy *libraries_policy(const Libraries *libraries);
const char *libraries_category_name(const Libraries *libraries, unsigned category);

// A member, of the type or its bases; or NULL.
const Api *api_member(const Api *api, const char *name);
// The same for a name of several parts.
const Api *api_find(const Api *api, const char *name);
