// The name of a source decides, as it does for the program that runs it. Compiled code is known by its first bytes
// under any name, and a script with no extension by its #! line.
#include "input/content.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

static const struct {
  const char *endings; // Each is followed by a space. The first row that has one of a name's endings applies.
  Content content;
} ENDINGS[] = {
    {".d.ts .d.mts .d.cts ", {CONTENT_TEXT}},
    {".js .mjs .cjs .jsx ", {CONTENT_SOURCE, "javascript"}},
    {".ts .mts .cts ", {CONTENT_SOURCE, "typescript"}},
    {".tsx ", {CONTENT_SOURCE, "tsx"}},
    {".py .pyw ", {CONTENT_SOURCE, "python"}},
    {".rs ", {CONTENT_SOURCE, "rust"}},
    {".go ", {CONTENT_SOURCE, "go"}},
    {".pth /package.json /binding.gyp /pyproject.toml /cargo.toml ", {CONTENT_MANIFEST}},
    {".tgz .tar.gz .tar .tar.bz2 .tar.xz .whl .zip .egg .pyz .crate ", {CONTENT_ARCHIVE}},
    {".sh .bash ", {CONTENT_SHELL}},
    {".o ", {CONTENT_BINARY}},
    {".node .so .pyd .dll .dylib .exe .syso ", {CONTENT_NATIVE}},
    {".wasm ", {CONTENT_WEBASSEMBLY}},
    {".pyc .pyo .jsc .class .jar ", {CONTENT_BYTECODE}},
    {".vue .svelte .astro .coffee .ipynb .pyx .ps1 .bat .cmd .vbs .rb .pl .php ", {CONTENT_OTHER_LANGUAGE}},
};

static const struct {
  const char *pattern;
  Content content;
} INTERPRETERS[] = {
    {"@(node|nodejs|zx)", {CONTENT_SOURCE, "javascript"}},
    {"@(ts-node*|tsx|deno|bun)", {CONTENT_SOURCE, "typescript"}},
    {"@(python|pypy)*([0-9.])", {CONTENT_SOURCE, "python"}},
    {"?(ba|da|k|z)sh", {CONTENT_SHELL}},
};

static Content content_by_name(const char *name) {
  g_autofree char *framed = g_strconcat("/", name, " ", NULL);
  g_autofree char *lower = g_ascii_strdown(framed, -1);
  for (const char *ending = lower; ending; ending = strchr(ending + 1, '.'))
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
      const char *found = strstr(ENDINGS[i].endings, ending);
      if (found && (found == ENDINGS[i].endings || found[-1] == ' ')) return ENDINGS[i].content;
    }
  return (Content){CONTENT_TEXT};
}

#define STARTS_WITH(head, size, bytes) ((size) >= sizeof(bytes) - 1 && !memcmp(head, bytes, sizeof(bytes) - 1))

// ELF, Windows and 64-bit Mach-O.
static bool is_native(const char *head, size_t size) {
  return STARTS_WITH(head, size, "\177ELF") || STARTS_WITH(head, size, "MZ\x90\0") ||
         STARTS_WITH(head, size, "MZx\0") || STARTS_WITH(head, size, "\xCF\xFA\xED\xFE");
}

static Content content_of_script(const char *head, size_t size) {
  g_autofree char *line = g_strndup(head, size);
  line[strcspn(line, "\r\n")] = '\0';
  g_auto(GStrv) words = g_strsplit_set(line, " \t/!", -1);
  for (char **word = words; *word; word++)
    for (size_t i = 0; i < G_N_ELEMENTS(INTERPRETERS); i++)
      if (fnmatch(INTERPRETERS[i].pattern, *word, FNM_EXTMATCH) == 0) return INTERPRETERS[i].content;
  return (Content){CONTENT_OTHER_LANGUAGE};
}

// A template such as `tool.py.in` has a #! line too, but is not yet code.
static bool may_be_script(const char *name) {
  const char *dot = strrchr(name, '.');
  return !dot || dot == name || fnmatch("@([0-9]*|cgi|fcgi|wsgi)", dot + 1, FNM_EXTMATCH) == 0;
}

Content content_of(const char *name, const char *head, size_t size) {
  Content content = content_by_name(name);
  if (!size) return content;
  // Qt's translations and Tiled's tile sets share TypeScript's extensions.
  if (content.kind == CONTENT_SOURCE && (STARTS_WITH(head, size, "<?xml") || STARTS_WITH(head, size, "<!DOCTYPE TS")))
    return (Content){CONTENT_TEXT};
  // PyTorch saves its weights as .pth.
  bool is_binary = memchr(head, 0, size);
  if (content.kind == CONTENT_MANIFEST && is_binary && g_str_has_suffix(name, ".pth")) return (Content){CONTENT_BINARY};
  // Text under the name of compiled code may still be run as a script.
  if (content.kind != CONTENT_TEXT && (is_binary || !content_is_compiled(content.kind))) return content;
  if (is_native(head, size)) return (Content){CONTENT_NATIVE};
  if (STARTS_WITH(head, size, "\0asm")) return (Content){CONTENT_WEBASSEMBLY};
  if (STARTS_WITH(head, size, "#!") && may_be_script(name)) return content_of_script(head, size);
  return (Content){is_binary ? CONTENT_BINARY : CONTENT_TEXT};
}

Content content_of_file(const char *path, bool is_named) {
  char head[CONTENT_HEAD_BYTES];
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t count = file < 0 ? 0 : read(file, head, sizeof head);
  if (file >= 0) close(file);
  size_t size = (size_t)MAX(count, 0);
  if (is_named && (STARTS_WITH(head, size, "\x1f\x8b") || STARTS_WITH(head, size, "PK\3\4")))
    return (Content){CONTENT_ARCHIVE};
  return content_of(strrchr(path, '/') + 1, head, size);
}
