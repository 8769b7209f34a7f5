// What is read from a setup.py. The scripts stand in the source tree's folder, so that its folders exist.
#include "input/setup_script.h"

#include <glib.h>
#include <string.h>

// A setting is shown as its flag, then `?` if it is only possible, then its sources in brackets.
static void show(void *text, const char *flag, const SetupExtension *extension, bool is_certain) {
  g_string_append_printf(text, "%s%s%s", ((GString *)text)->len ? " " : "", flag, is_certain ? "" : "?");
  if (extension) g_string_append_printf(text, "[%s]", extension->sources + 1);
}

static char *settings_of(const char *script) {
  GString *text = g_string_new(NULL);
  setup_script_read(script, SEEP_SOURCE_DIR, show, text);
  return g_string_free(text, FALSE);
}

static const struct {
  const char *script, *settings;
} scripts[] = {
    {"args = {'nvcc': ['-O3', '-DA=1', \"-UB\", '-std=c++20', '-Xclang', '-fplugin=x']}", "-DA=1 -UB -std=c++20"},
    {"# '-DA'\n'''\n'-DB'\n'''\nx = [f'-DC={c}', '-DD=%d' % d, '-DE=' + e]", ""},
    {"define_macros = [('A', None), ('B', '2'),\n ('C', 3), ('D', d)]\nundef_macros = ['E']", "-DA -DB=2 -DC=3 -UE"},
    {"define_macros.append(('A', None))\nother = [('B', None)]", "-DA"},
    {"if torch.version.hip:\n  a = '-DA'\nelif fast:\n  a = '-DB'\nelse:\n  a = '-DC'\nb = '-DD'", "-DB? -DC? -DD"},
    {"if CUDA_HOME is None:\n\ta = '-DA'\nelse:\n\tif not SKIP_CUDA: a = '-DB'\n\tb = '-DC'", "-DB -DC"},
    {"if (cuda.is_available() and (HOME or is_rocm)) or getenv('FORCE_CUDA', '0') == '1':\n  a = '-DA'", "-DA"},
    {"if os.name != 'nt':\n  a = '-DA'\nif cuda_version >= 12:\n  a = '-DB'", "-DA -DB?"},
    {"a = ['-DA'] + (['-DB'] if DEBUG else ['-DC'])\nb = ['-DD' if fast else '-DE']", "-DA -DC -DD? -DE?"},
    {"if '--a' in argv:\n  all += [CUDAExtension('a', ['x/a.cu', 'b.cpp'], args=['-DA'])]", "-DA[x/a.cu b.cpp]"},
    {"here = dirname(abspath(__file__))\ntop = join(here, 'src')\n"
     "Extension(include_dirs=[join(top, 'base'), Path(here) / 'docs', f'{top}/ir', 'missing', '/src', np.get()])",
     "-Isrc/base -Idocs -Isrc/ir"},
    {"include_dirs.append('src')\nflags = ['-Idocs', '-I' + join('src', 'ir'), '-I/usr']", "-Isrc -Idocs -Isrc/ir"},
};

static void test_scripts(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
    g_autoptr(GString) windows = g_string_new(scripts[i].script);
    g_string_replace(windows, "\n", "\r\n", 0);
    g_autofree char *settings = settings_of(scripts[i].script), *on_windows = settings_of(windows->str);
    g_assert_cmpstr(settings, ==, scripts[i].settings);
    g_assert_cmpstr(on_windows, ==, settings);
  }
}

// A script that is cut anywhere, with strings and brackets left open, gives only flags.
static void test_cut_scripts(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
    for (size_t length = 0; length < strlen(scripts[i].script); length++) {
      g_autofree char *script = g_strndup(scripts[i].script, length), *settings = settings_of(script);
      g_assert_true(*settings == '\0' || *settings == '-');
    }
  }
}

static void test_deep_brackets(void) {
  g_autofree char *open = g_strnfill(100000, '('), *close = g_strnfill(100000, ')');
  g_autofree char *script = g_strconcat("if ", open, "x", close, ":\n  a = ", open, close, "\nb = '-DA'", NULL);
  g_autofree char *settings = settings_of(script);
  g_assert_cmpstr(settings, ==, "-DA");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/setup/scripts", test_scripts);
  g_test_add_func("/setup/cut", test_cut_scripts);
  g_test_add_func("/setup/deep", test_deep_brackets);
  return g_test_run();
}
