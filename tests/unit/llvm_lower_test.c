// Lowering and serialising. Run with SEEP_UPDATE_GOLDEN=1 to rewrite the golden files, and read the difference.
#include "front/llvm/demangle.h"
#include "ir/print.h"
#include "ir/serialize.h"
#include "llvm_fixture.h"

typedef struct {
  const char *golden, *source, *flags;
} Golden;

static const Golden goldens[] = {
    {"variables.ir", "variables.c", AS_SEEP_DOES},
    {"classes.ir", "classes.cpp", AS_SEEP_DOES},
    {"kernels-host.ir", "kernels.cu", AS_SEEP_DOES " --cuda-host-only"},
    {"kernels-device.ir", "kernels.cu", AS_SEEP_DOES " --cuda-device-only"},
    {"instructions.ir", "instructions.ll", NULL},
};

static const char *print(Workspace *workspace, const IrUnit *unit, const char *word) {
  g_autoptr(GString) text = g_string_new(NULL);
  ir_print_unit(text, unit, word);
  return arena_printf(workspace->arena, "%s", text->str);
}

static void assert_contains(const char *text, const char *part) {
  if (!strstr(text, part)) g_error("`%s` is not in:\n%s", part, text);
}

static void test_golden(Workspace *workspace, const void *data) {
  const Golden *golden = data;
  const IrUnit *unit =
      workspace_lower(workspace, arena_printf(workspace->arena, FIXTURES "%s", golden->source), golden->flags);
  const char *path = arena_printf(workspace->arena, FIXTURES "%s", golden->golden);
  const char *text = print(workspace, unit, NULL);
  if (g_getenv("SEEP_UPDATE_GOLDEN")) g_assert_true(g_file_set_contents(path, text, -1, NULL));
  g_autofree char *expected = NULL;
  g_assert_true(g_file_get_contents(path, &expected, NULL, NULL));
  g_assert_cmpstr(text, ==, expected);

  g_autoptr(GBytes) bytes = ir_serialize(unit);
  const IrUnit *copy = ir_deserialize(bytes, workspace->arena, workspace->strings, NULL);
  g_assert_nonnull(copy);
  g_assert_true(copy->path == unit->path);
  g_assert_cmpstr(print(workspace, copy, NULL), ==, text);
  g_autoptr(GBytes) again = ir_serialize(copy);
  g_assert_true(g_bytes_equal(bytes, again));
}

// Whether the bytes are accepted. Printing follows every index, so the sanitizers see any that is out of range.
static bool is_accepted(const void *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  Arena *arena = arena_new();
  const IrUnit *unit = ir_deserialize(bytes, arena, strings, &error);
  g_assert_true(!unit == (error != NULL));
  if (unit) ir_print_unit(text, unit, NULL);
  arena_free(arena);
  return error == NULL;
}

static void test_damaged_bytes(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  g_autoptr(GByteArray) bytes =
      g_bytes_unref_to_array(ir_serialize(workspace_lower(workspace, FIXTURES "variables.c", AS_SEEP_DOES)));
  for (unsigned size = 0; size < bytes->len; size++) g_assert_false(is_accepted(bytes->data, size));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  unsigned refused = 0;
  for (unsigned i = 0; i < bytes->len; i++) {
    uint8_t original = bytes->data[i];
    bytes->data[i] ^= (uint8_t)g_rand_int_range(random, 1, 256);
    refused += !is_accepted(bytes->data, bytes->len);
    bytes->data[i] = original;
  }
  g_assert_cmpuint(refused, >, bytes->len / 2);
  g_assert_true(is_accepted(bytes->data, bytes->len));
  g_byte_array_append(bytes, (const uint8_t *)"", 1);
  g_assert_false(is_accepted(bytes->data, bytes->len));
}

static void test_other_builds(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  const char *text = print(workspace, workspace_lower(workspace, FIXTURES "variables.c", "-g -O0"), NULL);
  assert_contains(text, "name i32 4 {names.constant}");
  assert_contains(text, "at=4");
  assert_contains(text, "{Context.count}");
  text = print(workspace, workspace_lower(workspace, FIXTURES "variables.c", "-g -O2"), "names");
  assert_contains(text, "name i32 %0 {names.size}");
  assert_contains(text, "size=4 {names.taken}");
  text = print(workspace,
               workspace_lower(workspace, FIXTURES "classes.cpp", "-gline-tables-only -fno-discard-value-names"), NULL);
  assert_contains(text, "function outer::v2::Box::grow(ptr this outer::v2::Box<int>*)");
  assert_contains(text, "{closures.left}");
  const IrUnit *unit = workspace_lower(workspace, FIXTURES "variables.c", "-O0");
  g_assert_true(unit_function(unit, "names")->instructions[0].span.path == unit->path);
}

static void test_declarations(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  const char *source = workspace_write(
      workspace, "a.cpp",
      "struct Tag {}; struct Pair { char *a; long b; }; enum Mode { FAST };\n"
      "struct Base { int a; }; struct Derived : virtual Base { Derived(const char *); };\n"
      "struct More : Derived { More() : Derived(0) {} };\n"
      "struct Pool { void put(const char *, Tag); int size() const; static void trim(Pool &, char *); };\n"
      "namespace io { void send(Pair, Mode, const Pair &, const char **); }\n"
      "void use(Pool &pool, Pair pair) {\n"
      "  pool.put(0, {}); pool.size(); Pool::trim(pool, 0); io::send(pair, FAST, pair, 0); More more;\n"
      "}\n");
  static const char *const flags[] = {AS_SEEP_DOES, "-O0"};
  for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
    const char *text = print(workspace, workspace_lower(workspace, source, flags[i]), NULL);
    assert_contains(text, "declare Pool::put(ptr this Pool*, ptr const) void");
    assert_contains(text, "declare Pool::size(ptr this const Pool*) i32");
    assert_contains(text, "declare Pool::trim(ptr Pool*, ptr) void");
    assert_contains(text, "declare io::send(ptr Pair, i64 Pair, i32, ptr const Pair*, ptr) void");
    assert_contains(text, "declare Derived::Derived(ptr this Derived*, ptr, ptr const) void");
  }
}

static void test_demangle(void) {
  static const char *const names[][2] = {
      {"_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4sizeEv", "std::basic_string::size"},
      {"_ZN6thrust23THRUST_300001_SM_900_NS4fillIPiiEEvT_S3_RKT0_", "thrust::fill"},
      {"_Znwm", "operator new"},
      {"_ZdaPv", "operator delete[]"},
      {"_ZNSolsEi", "std::basic_ostream::operator<<"},
      {"_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_PKc", "std::operator<<"},
      {"_ZN12_GLOBAL__N_14nameB5cxx11Ev", "name"},
      {"_ZNK3BoxcvbEv", "Box::operator bool"},
      {"_ZN3BoxIiED2Ev", "Box::~Box"},
      {"_ZZ4mainENKUlvE_clEv", "main::(lambda)::operator()"},
      {"_Z9operatorsv", "operators"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(Demangled) demangled = demangle(names[i][0]);
    g_assert_nonnull(demangled);
    g_assert_cmpstr(demangled->name, ==, names[i][1]);
  }
  g_assert_null(demangle("i"));
  g_assert_null(demangle("_Z"));
}

static void test_system_code(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  workspace_write(workspace, "kit/kit.h",
                  "struct Kit { int inner; };\nint idle(void) { return 0; }\n"
                  "static int get(struct Kit *kit) { int local = kit->inner; return local; }\n");
  workspace_write(workspace, "kitchen/own.h", "static int own(void) { return 1; }\n");
  const char *source = workspace_write(workspace, "a.c",
                                       "#include \"kit/kit.h\"\n#include \"kit/../kitchen/own.h\"\n"
                                       "int use(struct Kit *mine) { return get(mine) + own(); }\n");
  const char *folders[] = {arena_printf(workspace->arena, "%s/kit/", workspace->folder), NULL};
  workspace->options.system_folders = folders;
  const IrUnit *unit = workspace_lower(workspace, source, AS_SEEP_DOES);
  workspace->options.system_folders = NULL;
  g_assert_null(unit_function(unit, "idle"));
  g_assert_cmpuint(unit_function(unit, "get")->flags, ==, IR_FUNCTION_SYSTEM);
  g_assert_cmpuint(unit_function(unit, "own")->flags, ==, 0);
  g_assert_cmpstr(unit_function(unit, "own")->span.path, ==,
                  arena_printf(workspace->arena, "%s/kitchen/own.h", workspace->folder));
  g_assert_cmpuint(unit->variable_count, ==, 1);
  g_assert_cmpstr(unit->variables[0].name, ==, "mine");
}

static void test_blanked(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  const char *source = workspace_write(workspace, "a.cpp",
                                       "int emptied(int a,\n int b)\n{\n\n}\n"                     // Lines 1 to 5.
                                       "template <class T> void each(T) {\n\n}\n"                  // 6 to 8.
                                       "void outer() {\n each(1); each('a');\n [] {\n\n }();\n}\n" // 9 to 14.
                                       "inline void unused() {\n\n}\n");                           // 15 to 17.
  const BlankedRange ranges[] = {{source, 3, 5}, {source, 6, 8}, {source, 11, 13}, {source, 15, 17}};
  workspace->options = (LowerOptions){.blanked = ranges, .blanked_count = G_N_ELEMENTS(ranges)};
  const IrUnit *unit = workspace_lower(workspace, source, AS_SEEP_DOES);
  workspace->options = (LowerOptions){0};
  g_assert_cmpuint(unit->symbol_count, ==, 5);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    bool is_whole = g_str_equal(function->name, "outer");
    g_assert_cmpint(!(function->flags & IR_FUNCTION_NOT_COMPILED), ==, is_whole);
    g_assert_cmpint(function->block_count > 0, ==, is_whole);
  }
}

static void test_bad_input(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  static const char *const inputs[][2] = {
      {"not IR\n", "cannot read it: a.ll:1:1"},
      {"BC\xC0\xDE and no more", "cannot read it"},
      {"define i32 @f() {\n %a = add i32 %b, 1\n %b = add i32 1, 1\n ret i32 %a\n}\n"
       "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}\n",
       "does not dominate"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
    g_autoptr(GError) error = NULL;
    LowerOptions options = {workspace_write(workspace, "a.ll", inputs[i][0])};
    g_assert_null(lower_file(options.source_path, &options, workspace->arena, workspace->strings, &error));
    assert_contains(error->message, inputs[i][1]);
  }
  const char *saved =
      workspace_write(workspace, "a.ll", "\xEF\xBB\xBF; caf\xE9\r\ndefine void @f() {\r\n ret void\r\n}\r\n");
  g_assert_nonnull(unit_function(workspace_lower(workspace, saved, NULL), "f"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(goldens); i++) {
    g_autofree char *path = g_strconcat("/lower/golden/", goldens[i].golden, NULL);
    g_test_add(path, Workspace, &goldens[i], workspace_open, test_golden, workspace_close);
  }
  WORKSPACE_TEST("/lower/damaged-bytes", test_damaged_bytes);
  WORKSPACE_TEST("/lower/other-builds", test_other_builds);
  WORKSPACE_TEST("/lower/declarations", test_declarations);
  WORKSPACE_TEST("/lower/system-code", test_system_code);
  WORKSPACE_TEST("/lower/blanked", test_blanked);
  WORKSPACE_TEST("/lower/bad-input", test_bad_input);
  g_test_add_func("/lower/demangle", test_demangle);
  return g_test_run();
}
