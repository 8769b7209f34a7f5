// The reader of library models, and the operators that fold texts.
#include "flow/objects/fold.h"
#include "model/library.h"

static char *add_models(Libraries *libraries, const char *models) {
  g_autofree char *text = g_strconcat("libraries:\n", models, NULL);
  yaml_document_t document;
  g_autoptr(GError) error = NULL;
  g_assert_true(document_parse(&document, text, &error));
  libraries_add(libraries, &document, document_get(&document, yaml_document_get_root_node(&document), "libraries"),
                &error);
  yaml_document_delete(&document);
  return error ? g_strdup(error->message) : NULL;
}

static void test_built_in_models(void) {
  static const char *const NAMES[][2] = {{"javascript", "child_process.exec"},
                                         {"python", "os.system"},
                                         {"rust", "std::fs::write"},
                                         {"go", "net/http.Get"},
                                         {"shell", "curl"}};
  g_autoptr(Libraries) libraries = libraries_new();
  for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
    g_assert_nonnull(api_find(libraries_dialect(libraries, NAMES[i][0])->globals, NAMES[i][1])->rows[TRIGGER_CALL]);
}

static void test_names(void) {
  g_autoptr(Libraries) libraries = libraries_new();
  g_assert_null(add_models(libraries, "- language: shell\n"
                                      "  rows: [{in: [a, b], call: [send, post], sink: {log: 0}}, {call: old.open}]\n"
                                      "  aliases: {old: new}\n"
                                      "  extends: {child: a, one: two, two: one}\n"));
  const Api *globals = libraries_dialect(libraries, "shell")->globals;
  g_assert_true(api_find(globals, "a/send")->rows[TRIGGER_CALL]->row ==
                api_find(globals, "b::post")->rows[TRIGGER_CALL]->row);
  g_assert_nonnull(api_find(globals, "new.open"));
  g_assert_true(api_find(globals, "child.send") == api_find(globals, "a.send"));
  g_assert_null(api_find(globals, "one.send"));
}

static void test_mistakes(void) {
  static const char *const CASES[][2] = {
      {"- rows: []", "line 2: a model needs a `language` for its `rows`"},
      {"- language: cobol", "line 2: the language must be one of javascript, python, rust, go, shell, not `cobol`"},
      {"- language: shell\n  rows:\n  - {call: a, sinks: {x: 0}}", "line 4: a row has no key `sinks`"},
      {"- language: shell\n  rows: [{sink: {x: 0}}]", "line 3: the row names nothing; it needs a key such as `call`"},
      {"- language: shell\n  rows: [{call: a, sink: {x: 0(}}]", "line 3: this is no place: `0(`"},
      {"- language: shell\n  rows: [{call: a, sink: 0}]", "line 3: expected a mapping, not `0`"},
      {"- pairs: [{source: a, sink: b}]", "line 2: the pair has no `rule`"},
      {"- pairs: [{source: a, sink: b, rule: stale-buffer}]", "line 2: no rule for packages is named `stale-buffer`"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(Libraries) libraries = libraries_new();
    g_autofree char *message = add_models(libraries, CASES[i][0]);
    g_assert_cmpstr(message, ==, CASES[i][1]);
  }
}

static void test_places(void) {
  Arena *arena = arena_new();
  const Place *place = place_parse(arena, "1..(0).body|file(0|path)|=args");
  g_assert_true(place->root == PLACE_POSITIONS && place->number == 1 && place->hops->kind == HOP_PARAMETER);
  g_assert_cmpstr(place->hops->next->name, ==, "body");
  g_assert_cmpstr(place->next->path->next->name, ==, "path");
  g_assert_true(place->next->next->root == PLACE_KEYWORD);
  static const char *const WRONG[] = {"", "0.", "0|", "file(0", "0(99)", "0.<a>", "0 1"};
  for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++) g_assert_null(place_parse(arena, WRONG[i]));
  arena_free(arena);
}

#define HOLE                                                                                                           \
  "\x01"                                                                                                               \
  "7\x02"

static void test_folds(void) {
  static const struct {
    Fold fold;
    const char *operands[4], *result;
  } CASES[] = {
      {FOLD_PATH, {"~", HOLE, "id"}, "~/" HOLE "/id"},
      {FOLD_JOIN, {"e", "nv", ""}, "env"},
      {FOLD_FORMAT, {"%s:{}/%05d", "a", HOLE, "c"}, "a:" HOLE "/c"},
      {FOLD_FORMAT, {HOLE, "a"}, NULL},
      {FOLD_REPLACE, {"eXval", "X", ""}, "eval"},
      {FOLD_BASE64, {"ZXZhbA"}, "eval"},
      {FOLD_BASE64, {"ZXZh" HOLE}, NULL},
      {FOLD_HEX, {"6576616c"}, "eval"},
      {FOLD_HEX, {"013702"}, NULL}, // Decoding cannot forge a hole.
      {FOLD_CODES, {"101", "val"}, "eval"},
      {FOLD_REVERSE, {"lave"}, "eval"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_known = fold_texts(CASES[i].fold, CASES[i].operands, g_strv_length((char **)CASES[i].operands), text);
    g_assert_cmpstr(is_known ? text->str : NULL, ==, CASES[i].result);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/library/built-in", test_built_in_models);
  g_test_add_func("/library/names", test_names);
  g_test_add_func("/library/mistakes", test_mistakes);
  g_test_add_func("/library/places", test_places);
  g_test_add_func("/library/folds", test_folds);
  return g_test_run();
}
