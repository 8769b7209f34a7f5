"""`seep fix`: what it writes, what it declines, and what it does to files."""

import json
import os
import shutil
import stat
import subprocess
import unittest

from project import BROKEN, CLEAN, ROOT, ProjectTest, upload

FIXTURES = ROOT / "tests/fixtures/fix"
FIXED = upload().replace("  cudaFree", "  cudaDeviceSynchronize();\n  cudaMemset(buffer, 0, 32);\n  cudaFree")
HEADER = """#include <cuda_runtime.h>
struct Box {
  char *bytes;
  ~Box() { cudaFree(bytes); }
};
"""
USER = """#include "box.h"
void keep(const char *password, size_t size) {
  Box box;
  cudaMalloc(&box.bytes, size);
  cudaMemcpy(box.bytes, password, size, cudaMemcpyHostToDevice);
}
"""


def apply_replacements(text, replacements):
    lines = text.splitlines(keepends=True)
    for replacement in reversed(replacements):
        region = replacement["deletedRegion"]
        start, end = (len("".join(lines[:region[f"{side}Line"] - 1])) + region[f"{side}Column"] - 1
                      for side in ("start", "end"))
        text = text[:start] + replacement["insertedContent"]["text"] + text[end:]
    return text


class PatchTest(ProjectTest):
    def assert_patch(self, name, **options):
        """NAME.txt is the patch and then the account. SEEP_UPDATE=1 rewrites it."""
        shutil.copy(FIXTURES / f"{name}.cu", self.folder)
        result = self.seep("fix", "--diff", **options)
        if os.environ.get("SEEP_UPDATE"):
            (FIXTURES / f"{name}.txt").write_text(result.stdout + result.stderr)
        self.assertMultiLineEqual(result.stdout + result.stderr, (FIXTURES / f"{name}.txt").read_text())

    def test_sizes(self):
        self.assert_patch("sizes")

    def test_order(self):
        self.assert_patch("order")

    def test_kernels(self):
        self.assert_patch("kernels")

    @unittest.skipUnless(shutil.which("nvcc"), "Thrust needs the CUDA toolkit")
    def test_vectors(self):
        self.assert_patch("vectors", env=os.environ)


class FileTest(ProjectTest):
    def git_apply(self, patch):
        subprocess.run(["git", "apply", "-"], cwd=self.folder, input=patch, check=True, capture_output=True)

    def test_edits_in_place_once(self):
        path = self.write("a.cu", upload())
        path.chmod(0o750)
        self.assertIn("1 of 1 finding fixed, in 1 file.", self.seep("fix", status=0).stdout)
        self.assertEqual(path.read_text(), FIXED)
        self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o750)
        self.assertEqual(os.listdir(self.folder), ["a.cu"])
        before = path.stat()
        self.assertEqual(self.seep("fix", status=0).stdout, "Nothing to fix.\n")
        self.assertEqual((path.stat().st_ino, path.stat().st_mtime_ns), (before.st_ino, before.st_mtime_ns))

    def test_keeps_how_a_file_was_saved(self):
        def saved(text):
            text = text.replace("  ", "\t").replace("\n", "\r\n").rstrip()
            return b"\xef\xbb\xbf// cl\xe9\r\n" + text.encode()

        path = self.write("mes clés/a b.cu", saved(upload()))
        self.seep("fix", "--diff", "-o", "patch", status=0)
        self.assertEqual(path.read_bytes(), saved(upload()))
        self.git_apply((self.folder / "patch").read_bytes())
        self.assertEqual(path.read_bytes(), saved(FIXED))
        path.write_bytes(saved(upload()))
        self.seep("fix", status=0)
        self.assertEqual(path.read_bytes(), saved(FIXED))

    def test_follows_the_habits_of_the_file(self):
        branches = "if(*password) cudaFree(buffer);\n  else\n    cudaFree(buffer);"
        path = self.write("a.cu", upload(before_release="if(*password)\n  {\n    password++;\n  }", release=branches))
        self.seep("fix", status=0)
        self.assertIn("  if(*password)\n  {\n    cudaDeviceSynchronize();\n    cudaMemset(buffer, 0, 32);\n"
                      "    cudaFree(buffer);\n  }\n  else\n  {\n", path.read_text())

    def test_spreads_a_switch(self):
        path = self.write("a.cu", upload(release="switch (*password) { case 1: cudaFree(buffer); break; default:; }"))
        self.seep("fix", status=0)
        self.assertIn("\n      cudaFree(buffer);\n      break;\n    default:\n", path.read_text())

    def test_wipes_before_a_macro_that_only_frees(self):
        for body in ("if ((p) != 0) { cudaFree(p); p = 0; }", "cudaError_t e = cudaFree(p); (void)e;",
                     "if (cudaSuccess != cudaFree(p)) p = 0;", "CHECK(cudaDeviceSynchronize()); CHECK(cudaFree(p));"):
            macros = f"#define CHECK(call) (call)\n#define END(p) do {{ {body} }} while (0)\n"
            path = self.write("a.cu", macros + upload(release="END(buffer);"))
            self.seep("fix", status=0)
            self.assertEqual(path.read_text(), macros + FIXED.replace("cudaFree", "END"))

    def test_leaves_a_macro_that_may_need_the_buffer(self):
        for body in ("cudaMemcpy(out, p, 32, cudaMemcpyDeviceToHost); cudaFree(p);", "if (*out) cudaFree(p);",
                     "use<<<1, 1>>>(p); FREE(p);", "use<<<1, 1>>>(p); cudaDeviceReset();"):
            text = ("char out[32];\n__global__ void use(char *p) { ++*p; }\n#define FREE(p) cudaFree(p)\n"
                    f"#define END(p) do {{ {body} }} while (0)\n" + upload(release="END(buffer);"))
            path = self.write("a.cu", text)
            self.assertIn("0 of 1 finding fixed", self.seep("fix", status=1).stdout)
            self.assertEqual(path.read_text(), text)

    def test_never_wipes_ahead_of_a_use(self):
        head = ("#include <cuda_runtime.h>\n#define WHEN(test, call) if (test) { call; return; }\n"
                "#define UNLESS(test, call) WHEN(!(test), call)\nchar *kept, out[32];\n"
                "__global__ void use(char *p) { ++*p; }\n"
                "void flush() { cudaMemcpy(out, kept, 32, cudaMemcpyDeviceToHost); }\n"
                "void drop(char *p) { flush(); cudaFree(p); }\n")
        for release in ("UNLESS(*out, cudaFree(buffer)); use<<<1, 1>>>(buffer); cudaFree(buffer);",
                        "use<<<1, 1>>>(buffer), cudaFree(buffer);", "kept = buffer; drop(buffer);"):
            path = self.write("a.cu", head + upload(release=release))
            self.assertIn("0 of 1 finding fixed", self.seep("fix", status=1).stdout)
            self.assertEqual(path.read_text(), head + upload(release=release))

    def test_sarif_has_the_same_edits(self):
        texts = {"box.h": HEADER, "a.cu": USER.replace("Box box;", "/* é */ Box box;")}
        for name, text in texts.items():
            self.write(name, text)
        [result] = json.loads(self.seep("check", "--format", "sarif", status=1).stdout)["runs"][0]["results"]
        self.seep("fix", status=0)
        [fix] = result["fixes"]
        self.assertEqual(len(fix["artifactChanges"]), 2)
        for change in fix["artifactChanges"]:
            name = change["artifactLocation"]["uri"]
            self.assertEqual(apply_replacements(texts[name], change["replacements"]), (self.folder / name).read_text())

    def test_stays_inside_the_given_paths(self):
        header, user = self.write("box.h", HEADER), self.write("a.cu", USER)
        for arguments in (["a.cu"], ["--exclude", "box.h"]):
            self.assertIn("outside the given paths", self.seep("fix", *arguments, status=1).stdout)
        self.assertEqual((header.read_text(), user.read_text()), (HEADER, USER))

    def test_leaves_untrusted_input(self):
        paths = [self.write(name, upload()) for name in ("a.cu", "vendor/b.cu", "node_modules/c/c.cu")]
        self.assert_refused(["fix", "--untrusted"], "never edits untrusted input")
        self.assertIn("installed", self.seep("fix", "vendor", status=1).stdout)
        self.assertIn("installed", self.seep("fix", "node_modules/c/c.cu", status=1).stdout)
        self.assertEqual([path.read_text() for path in paths], [upload()] * 3)

    def test_leaves_what_is_suppressed_or_not_selected(self):
        ignored = upload(function="second", release="cudaFree(buffer); // seep: ignore[residue-buffer] a test key")
        path = self.write("a.cu", upload() + ignored)
        self.seep("fix", "--select", "residue-shared", status=0)
        self.assertEqual(path.read_text(), upload() + ignored)
        self.seep("fix", status=0)
        self.assertEqual(path.read_text(), FIXED + ignored)

    def test_marks_keep_their_lines(self):
        marked = upload("data", "second").replace("*data) {", "*data) { // seep: secret")
        path = self.write("a.cu", upload() + marked.replace("cudaFree(buffer);", "data && cudaFree(buffer);"))
        self.assertIn("1 of 2 findings fixed", self.seep("fix", status=1).stdout)
        self.assertTrue(path.read_text().startswith(FIXED))

    def test_admits_what_is_left(self):
        self.write("a.cu", CLEAN + BROKEN)
        self.assertIn("shows 1 gap", self.seep("fix", status=3).stdout)
        self.write("a.cu", upload("data", release=""))
        self.assertIn("1 finding that no wipe mends", self.seep("fix", status=1).stdout)
        report = json.loads(self.seep("fix", "--format", "json", status=1).stdout)
        self.assertEqual([finding["rule"] for finding in report["findings"]], ["unreleased-buffer"])

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_writes_all_files_or_none(self):
        header, user = self.write("box.h", HEADER), self.write("a.cu", USER)
        header.chmod(0o444)
        self.assert_refused(["fix"], "box.h: Permission denied")
        self.assertEqual((sorted(os.listdir(self.folder)), user.read_text()), (["a.cu", "box.h"], USER))
