// Marks, from source text through clang to the variables and functions that they bind to.
#include "ir/marks.h"
#include "llvm_fixture.h"

static void add_marked(GPtrArray *words, const char *owner, const char *name, IrMark mark) {
  static const char *const marks[] = {"", "secret", "public", "boundary"};
  if (mark)
    g_ptr_array_add(words, g_strdup_printf("%s%s%s=%s", owner ? owner : "", owner ? "." : "", name, marks[mark]));
}

static int compare_words(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

// Checks everything that is marked, and the line of each notice as `?LINE`, in alphabetical order.
static void assert_marks(Workspace *workspace, const char *source, const char *flags, const char *expected) {
  IrUnit *unit = workspace_lower(workspace, source, flags);
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  g_ptr_array_add(units, unit);
  Report *report = report_new();
  marks_bind(units, NULL, report);
  g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
  for (uint32_t i = 0; i < unit->variable_count; i++)
    add_marked(words, unit->variables[i].owner, unit->variables[i].name, unit->variables[i].mark);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (function) add_marked(words, NULL, function->name, function->mark);
  }
  ReportContents view = report_contents(report);
  for (uint32_t i = 0; i < view.notice_count; i++) {
    g_assert_cmpstr(view.notices[i].kind, ==, "unbound-mark");
    g_ptr_array_add(words, g_strdup_printf("?%u", view.notices[i].span.line));
  }
  report_free(report);
  g_ptr_array_sort(words, compare_words);
  g_ptr_array_add(words, NULL);
  g_autofree char *text = g_strjoinv(" ", (char **)words->pdata);
  g_assert_cmpstr(text, ==, expected);
}

static void assert_text(Workspace *workspace, const char *text, const char *expected) {
  assert_marks(workspace, workspace_write(workspace, "a.cpp", text), AS_SEEP_DOES, expected);
}

static void test_variables(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  assert_text(workspace,
              "int a, b; // seep: secret until noon\n"
              "/* seep: public */\n"
              "// More about it.\n"
              "int c;\n"
              "int plain;\n"
              "struct S { S(int);\n"
              "  char unused[4]; //seep:secret\n"
              "};\n"
              "// seep: secret\n"
              "const char\n"
              "    *split;\n"
              "int f(int n) {\n"
              "  S object(n); // Four bytes. // seep: public\n"
              "  return [&] {\n"
              "    int inner = n; // seep: secret\n"
              "    return inner; }();\n"
              "}\n",
              "S.unused=secret a=secret b=secret c=public f.object=public operator().inner=secret split=secret");
}

static void test_not_marks(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  assert_text(workspace,
              "const char *a = \"\\\" // seep: secret\";\n"
              "const char *b = R\"x(\" )\" // seep: secret\n"
              "// seep: secret )x\";\n"
              "int c; // Never write seep: secret here.\n"
              "int d; // seep: ignore[residue-buffer] why\n"
              "int e = 1'000, f = '\"'; // seep: public\n",
              "e=public f=public");
}

static void test_functions(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  assert_text(workspace,
              "int one(int a) { int local = a; return local; } // seep: secret\n"
              "void two(int a,\n"
              "         int b, // seep: public\n"
              "         int c) { // seep: boundary\n"
              "}\n"
              "int none() { return 1; } // seep: secret\n"
              "// seep: boundary\n"
              "template <class T>\n"
              "void serve(T) {}\n"
              "void use() { serve(1); }\n",
              "none=secret one.a=secret serve=boundary two.b=public two=boundary");
}

static void test_unbound(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  assert_text(workspace,
              "int take(int a) { return a; }\n"
              "int use(int b) {\n"
              "  take(b); // seep: secret\n"
              "  int c = 1; // seep: boundary\n"
              "  int d = 1; // seep: secrets\n"
              "  b = 2 * take(b); // seep: secret\n"
              "  return take(b); // seep: public\n"
              "}\n"
              "void nowhere(int e); // seep: secret\n"
              "// seep: secret",
              "?10 ?3 ?4 ?5 ?6 ?7 ?9");
}

static void test_prototypes(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  workspace_write(workspace, "include/lib/api.h",
                  "template <class A, class B> struct Two {};\n"
                  "void load(Two<int, int> pair,\n"
                  "          const char *, // seep: secret\n"
                  "          int size = 4);\n"
                  "struct Store {\n"
                  "  explicit Store(char *seed); // seep: secret\n"
                  "  void put(char *text); // seep: public\n"
                  "  void serve(); // seep: boundary\n"
                  "  static int shared; // seep: secret\n"
                  "};\n"
                  "extern char master[4]; // seep: secret\n");
  const char *source = workspace_write(workspace, "src/a.cpp",
                                       "#include <lib/api.h>\n"
                                       "void load(Two<int, int> p, const char *renamed, int n) {}\n"
                                       "void load(int x, long overload, int z) {}\n"
                                       "Store::Store(char *first) {}\n"
                                       "void Store::put(char *method) {}\n"
                                       "void put(char *plain) {}\n"
                                       "void Store::serve() {}\n"
                                       "int Store::shared;\n"
                                       "char master[4];\n");
  assert_marks(workspace, source, AS_SEEP_DOES " -Iinclude",
               "Store.first=secret Store.shared=secret Store::serve=boundary load.renamed=secret master=secret "
               "put.method=public");
}

static void test_header_in_no_span(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  workspace_write(workspace, "outer.h", "#include \"inner.h\"\n");
  workspace_write(
      workspace, "inner.h",
      "__attribute__((global)) __attribute__((launch_bounds(64))) void run(int *in, // seep: secret\n int *out);\n");
  const char *source =
      workspace_write(workspace, "a.cu", "#include \"outer.h\"\n__attribute__((global)) void run(int *a, int *b) {}\n");
  assert_marks(workspace, source, AS_SEEP_DOES " --cuda-device-only", "run.a=secret");
}

static void test_as_saved(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  assert_text(workspace,
              "\xEF\xBB\xBF// seep: secret\r\nint a;\r\n#define TWO \\\r\n 2\r\n// caf\xE9\r\nint b; // seep: "
              "public\r\nint c;\r\n",
              "a=secret b=public");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  WORKSPACE_TEST("/marks/variables", test_variables);
  WORKSPACE_TEST("/marks/not-marks", test_not_marks);
  WORKSPACE_TEST("/marks/functions", test_functions);
  WORKSPACE_TEST("/marks/unbound", test_unbound);
  WORKSPACE_TEST("/marks/prototypes", test_prototypes);
  WORKSPACE_TEST("/marks/header-in-no-span", test_header_in_no_span);
  WORKSPACE_TEST("/marks/as-saved", test_as_saved);
  return g_test_run();
}
