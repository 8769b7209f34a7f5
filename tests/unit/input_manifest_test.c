// The manifest reader: against Jansson on random JSON, and on what only TOML and gyp have.
#include "input/manifest.h"

#include <glib.h>
#include <jansson.h>

static json_t *random_text(GRand *random) {
  static const gunichar LETTERS[] = {'a', '.', '"', '\'', '\\', '/', '#', '*', '\n', '\t', ' ', '}', 0xE9, 0x1F600};
  g_autoptr(GString) text = g_string_new(NULL);
  for (int left = g_rand_int_range(random, 0, 6); left; left--)
    g_string_append_unichar(text, LETTERS[g_rand_int_range(random, 0, G_N_ELEMENTS(LETTERS))]);
  return json_string(text->str);
}

static json_t *random_value(GRand *random, int depth) {
  int kind = g_rand_int_range(random, depth ? 0 : 2, 4);
  if (kind >= 2) return kind == 2 ? random_text(random) : json_true();
  json_t *value = kind ? json_array() : json_object();
  for (int left = g_rand_int_range(random, 0, 5); left; left--) {
    json_t *key = random_text(random), *child = random_value(random, depth - 1);
    if (kind)
      json_array_append_new(value, child);
    else
      json_object_set_new(value, json_string_value(key), child);
    json_decref(key);
  }
  return value;
}

static void assert_same(const Item *item, json_t *value) {
  g_assert_nonnull(value);
  g_assert_cmpstr(item->text, ==, json_is_true(value) ? "true" : json_string_value(value));
  size_t count = 0;
  for (const Item *child = item->first; child; child = child->next, count++)
    assert_same(child, child->key ? json_object_get(value, child->key) : json_array_get(value, count));
  g_assert_cmpuint(count, ==, json_array_size(value) + json_object_size(value));
}

// Every beginning of a document is read without a crash, too.
static void test_agrees_with_jansson(void) {
  static const size_t STYLES[] = {JSON_COMPACT, JSON_INDENT(2), JSON_ENSURE_ASCII | JSON_ESCAPE_SLASH};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 2000; round++) {
    Arena *arena = arena_new();
    json_t *value = random_value(random, 4);
    g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY | STYLES[round % 3]);
    uint32_t bad_line = 0;
    assert_same(manifest_parse(text, MANIFEST_JSON, arena, &bad_line), value);
    g_assert_cmpuint(bad_line, ==, 0);
    g_autofree char *cut = g_strndup(text, (size_t)g_rand_int_range(random, 0, (int)strlen(text)));
    manifest_parse(cut, MANIFEST_TOML, arena, &bad_line);
    manifest_parse(cut, MANIFEST_JSON, arena, &bad_line);
    g_assert_true(bad_line || json_is_true(value));
    json_decref(value);
    arena_free(arena);
  }
}

static void test_toml(void) {
  Arena *arena = arena_new();
  uint32_t bad_line = 0;
  const Item *root = manifest_parse("top = 1 # one\r\n"
                                    "[a.\"b.c\"]\r\n"
                                    "d = 'x\\n'\r\n"
                                    "[a]\n"
                                    "e.f = { g = [\"h\", 2], when = 1979-05-27 07:32:00 }\n"
                                    "long = \"\"\"say \\\n  \"hi\"\"\"\"\n"
                                    "empty = ''\n"
                                    "[[bin]]\n"
                                    "name = \"one\"\n",
                                    MANIFEST_TOML, arena, &bad_line);
  g_assert_cmpuint(bad_line, ==, 0);
  g_assert_cmpstr(manifest_text(root, "top"), ==, "1");
  g_assert_cmpstr(manifest_text(manifest_child(root->first->next, "b.c"), "d"), ==, "x\\n");
  g_assert_cmpstr(manifest_get(root, "a.e.f.g")->first->text, ==, "h");
  g_assert_cmpstr(manifest_text(root, "a.long"), ==, "say \"hi\"");
  g_assert_cmpstr(manifest_text(root, "a.empty"), ==, "");
  g_assert_cmpuint(manifest_get(root, "bin.name")->line, ==, 10);
  g_assert_null(manifest_get(root, "a.e.none"));
  arena_free(arena);
}

static void test_mistakes(void) {
  Arena *arena = arena_new();
  uint32_t bad_line = 0;
  const Item *root = manifest_parse("{'a': 'b' 'c',\n'd' 1}", MANIFEST_JSON, arena, &bad_line);
  g_assert_cmpstr(manifest_text(root, "a"), ==, "bc");
  g_assert_cmpuint(bad_line, ==, 2);
  g_autofree char *deep = g_strnfill(500000, '[');
  manifest_parse(deep, MANIFEST_JSON, arena, &bad_line);
  g_assert_cmpuint(bad_line, ==, 1);
  arena_free(arena);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/manifest/agrees-with-jansson", test_agrees_with_jansson);
  g_test_add_func("/manifest/toml", test_toml);
  g_test_add_func("/manifest/mistakes", test_mistakes);
  return g_test_run();
}
