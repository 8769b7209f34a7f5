// The outline must find functions in code as people write it, and stay in bounds on any text.
#include "input/outline.h"

#include <string.h>

// The functions of a text, with a star on templates.
static char *functions_of(const char *text) {
  g_autoptr(Lexed) lexed = lexer_split(text, strlen(text));
  Outline outline = outline_of(lexed);
  GString *names = g_string_new(NULL);
  VECTOR_EACH (declaration, outline) {
    if (declaration->kind != DECLARATION_FUNCTION) continue;
    g_autofree char *name = outline_name(lexed, declaration);
    g_string_append_printf(names, "%s%s%s", names->len ? "," : "", name, declaration->is_template ? "*" : "");
  }
  VECTOR_FREE(outline);
  return g_string_free(names, FALSE);
}

static void test_shapes(void) {
  static const char *const cases[][2] = {
      {"void a(); int b[] = {1}; auto c = [](int) { return 1; }; enum E { X }; void d() {}", "d"},
      {"namespace n::m { extern \"C\" { void a() {} } extern \"C\" void b() {} }", "a,b"},
      {"struct ALIGN(8) S : B<int> { S() : a(1), b{2} {} public: ~S() {} int c{3}; } s; struct S *f() {}",
       "S::S,S::~S,f"},
      {"struct S { bool operator<(S) const {} S &operator=(S &&) {} operator int() {} };",
       "S::operator<,S::operator=,S::operator int"},
      {"template <class T = int> struct S { private: void a() {} }; template <> void b<int>(int) {}", "S::a*,b*"},
      {"REGISTER(x)\n__global__ void __launch_bounds__(64) k(int n = 0) {} void S::m() noexcept(true) {}", "k,S::m"},
      {"void a() try {} catch (int) {} catch (...) {} std::function<void(int)> b() {}", "a,b"},
      {"void a() { '}'; \"}\\\"\"; R\"x()\"})x\"; 1'000; /* } */ // } \\\n }\n} void b() {}", "a,b"},
      {"#if A\nvoid a(int) {\n#else\nvoid a() {\n#endif\n}\n#if 0\nvoid no() {}\n#else\nvoid b() {}\n#endif", "a,b"},
      {"\xEF\xBB\xBF#define OPEN \\\r\n {\r\nvoid a() { f(; }\rvoid b() {}", "a,b"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *names = functions_of(cases[i][0]);
    g_assert_cmpstr(names, ==, cases[i][1]);
  }
}

static void check_bounds(const GString *text) {
  g_autoptr(Lexed) lexed = lexer_split(text->str, text->len);
  Outline outline = outline_of(lexed);
  VECTOR_EACH (declaration, outline) {
    g_assert_cmpuint(declaration->first, <=, declaration->last);
    g_assert_cmpuint(declaration->last, <, lexed->tokens.count);
    g_free(outline_name(lexed, declaration));
    if (declaration->kind != DECLARATION_FUNCTION) continue;
    g_assert_cmpuint(declaration->first, <=, declaration->name);
    g_assert_cmpuint(declaration->name, <, declaration->body);
    g_assert_cmpuint(declaration->body, <=, declaration->last);
  }
  VECTOR_FREE(outline);
}

static void test_any_text(void) {
  g_auto(GStrv) pieces = g_strsplit("{|}|(|)|[|]|<|>|;|:|::|=|~|\"|'|\\|/*|*/|//|\n|\r|R\"|f|struct |namespace "
                                    "|operator|template|public|catch|extern |\n#if 0\n|\n#else\n|\n#endif\n|#| ",
                                    "|", 0);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 20000; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, 30); count > 0; count--)
      g_string_append(text, pieces[g_rand_int_range(random, 0, (int)g_strv_length(pieces))]);
    check_bounds(text);
  }
}

static void test_deep_nesting(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < 100000; i++) g_string_append(text, "namespace n { struct S {");
  check_bounds(text);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/outline/shapes", test_shapes);
  g_test_add_func("/outline/any-text", test_any_text);
  g_test_add_func("/outline/deep-nesting", test_deep_nesting);
  return g_test_run();
}
