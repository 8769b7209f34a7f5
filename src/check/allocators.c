// Each entry is a mapping, and each mistake in one is worded with its line and with what would be right.
#include "check/allocators.h"

#include "check/errors.h"
#include "model/model.h"

#define EXAMPLE "such as `- {allocate: Pool::take, size: 0, release: Pool::give_back}`"

typedef enum {
  KEY_ALLOCATE,
  KEY_SIZE,
  KEY_UNIT,
  KEY_POINTER,
  KEY_MEMORY,
  KEY_ZEROED,
  KEY_RELEASE,
  KEY_RELEASED,
  KEY_WIPES
} Key;

static const char *const KEYS[] = {"allocate", "size",    "unit",     "pointer", "memory",
                                   "zeroed",   "release", "released", "wipes",   NULL};
static const char *const MEMORIES[] = {"device", "managed", "pinned", NULL};
static const char *const TRUTHS[] = {"false", "true", NULL};

static void allocator_clear(void *allocator) {
  g_free(((Allocator *)allocator)->allocate);
  g_free(((Allocator *)allocator)->release);
}

static bool read_choice(const char *text, const char *noun, const char *const *choices, unsigned *choice,
                        GError **error) {
  for (*choice = 0; choices[*choice]; ++*choice)
    if (g_str_equal(choices[*choice], text)) return true;
  return errors_unknown(error, noun, text, choices);
}

static bool read_truth(const char *text, bool *truth, GError **error) {
  g_autofree char *lower = g_ascii_strdown(text, -1);
  unsigned choice = 0;
  bool is_read = read_choice(lower, "value", TRUTHS, &choice, error);
  *truth = choice == 1;
  return is_read;
}

static bool read_number(const char *text, int least, int most, int *number) {
  gint64 value = 0;
  bool is_read = text && g_ascii_string_to_signed(text, 10, least, most, &value, NULL);
  *number = (int)value;
  return is_read;
}

static bool read_argument(const char *text, int *argument, GError **error) {
  return read_number(text, 0, UINT8_MAX - 1, argument) ||
         errors_set(error, "expected the position of an argument, where 0 is the first, not `%s`",
                    text ? text : "[...]");
}

static bool read_size(yaml_document_t *document, yaml_node_t *value, Allocator *allocator, GError **error) {
  const yaml_node_t *factor = NULL;
  for (size_t i = 0; (factor = document_item(document, value, i)); i++) {
    if (i == ALLOCATOR_FACTORS) return errors_set(error, "at most %d arguments can be multiplied", ALLOCATOR_FACTORS);
    if (!read_argument(document_text(factor), &allocator->size[i], error)) return false;
  }
  return true;
}

static bool read_name(const char *text, char **name, GError **error) {
  if (!*text || strpbrk(text, "(<"))
    return errors_set(error, "expected a name such as Pool::take, with no parameters or template arguments, not `%s`",
                      text);
  *name = g_strdup(text);
  return true;
}

static bool read_value(yaml_document_t *document, Key key, yaml_node_t *value, Allocator *allocator, GError **error) {
  const char *text = document_text(value);
  if (key == KEY_SIZE) return read_size(document, value, allocator, error);
  if (!text) return errors_set(error, "expected a single value");
  switch (key) {
  case KEY_ALLOCATE: return read_name(text, &allocator->allocate, error);
  case KEY_RELEASE: return read_name(text, &allocator->release, error);
  case KEY_POINTER: return g_str_equal(text, "result") || read_argument(text, &allocator->pointer, error);
  case KEY_RELEASED: return read_argument(text, &allocator->released, error);
  case KEY_ZEROED: return read_truth(text, &allocator->is_zeroed, error);
  case KEY_WIPES: return read_truth(text, &allocator->wipes, error);
  case KEY_MEMORY: return read_choice(text, "value", MEMORIES, &allocator->family, error);
  default:
    return read_number(text, 1, INT32_MAX, &allocator->unit) ||
           errors_set(error, "expected a number of bytes from 1 to %d, not `%s`", INT32_MAX, text);
  }
}

static bool read_pair(yaml_document_t *document, const yaml_node_pair_t *pair, unsigned *seen, Allocator *allocator,
                      GError **error) {
  const char *name = document_text(yaml_document_get_node(document, pair->key));
  unsigned key = 0;
  if (!name) return errors_set(error, "a key must be a word");
  if (!read_choice(name, "key", KEYS, &key, error)) return false;
  if (*seen & 1U << key) return errors_set(error, "`%s` is given twice", name);
  *seen |= 1U << key;
  if (read_value(document, key, yaml_document_get_node(document, pair->value), allocator, error)) return true;
  g_prefix_error(error, "%s: ", name);
  return false;
}

static bool is_whole(const Allocator *allocator, GError **error) {
  if (!allocator->allocate) return errors_set(error, "an entry needs `allocate`, the function that hands out a block");
  if (allocator->size[0] == ARGUMENT_NONE && !allocator->unit)
    return errors_set(error,
                      "`%s` needs `size`, the position of the argument that gives a block's size, or `unit`, the bytes "
                      "of every block",
                      allocator->allocate);
  if (!allocator->release && (allocator->wipes || allocator->released != ARGUMENT_NONE))
    return errors_set(error, "`%s` speaks of `release`, which is missing", allocator->wipes ? "wipes" : "released");
  return g_strcmp0(allocator->allocate, allocator->release) != 0 ||
         errors_set(error, "`%s` cannot both allocate and release", allocator->release);
}

// Leaves `*place` at the node that a mistake is in.
static bool read_entry(yaml_document_t *document, const yaml_node_t **place, Allocator *allocator, GError **error) {
  static const Family families[] = {FAMILY_DEVICE, FAMILY_MANAGED, FAMILY_PINNED};
  const yaml_node_t *entry = *place;
  if (entry->type != YAML_MAPPING_NODE) return errors_set(error, "expected entries " EXAMPLE);
  unsigned seen = 0;
  for (const yaml_node_pair_t *pair = entry->data.mapping.pairs.start; pair < entry->data.mapping.pairs.top; pair++) {
    *place = yaml_document_get_node(document, pair->key);
    if (!read_pair(document, pair, &seen, allocator, error)) return false;
  }
  *place = entry;
  allocator->family = families[allocator->family];
  return is_whole(allocator, error);
}

GArray *allocators_read(yaml_document_t *document, yaml_node_t *list, GError **error) {
  g_autoptr(GArray) allocators = g_array_new(FALSE, FALSE, sizeof(Allocator));
  g_array_set_clear_func(allocators, allocator_clear);
  const yaml_node_t *place = NULL;
  for (size_t i = 0; (place = document_item(document, list, i)); i++) {
    Allocator blank = {.size = {ARGUMENT_NONE, ARGUMENT_NONE}, .pointer = ARGUMENT_NONE, .released = ARGUMENT_NONE};
    g_array_append_val(allocators, blank);
    if (read_entry(document, &place, &g_array_index(allocators, Allocator, i), error)) continue;
    g_prefix_error(error, "line %zu: ", place->start_mark.line + 1);
    return NULL;
  }
  return g_steal_pointer(&allocators);
}
