"""Boundaries and allocators in seep.yaml, the fixes of stale reads, and the serving guide's example."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from project import IS_SANITIZED, ROOT, SEEP, ProjectTest

HANDLER = """#include <cuda_runtime.h>
namespace memory {
struct Pool { void *take(size_t bytes); void give_back(void *block, size_t bytes); };
}
extern "C" int blocks_get(int device, int count, char **out);
void reply(memory::Pool &pool, const char *password, char *out) {
  char *block = (char *)pool.take(64);
  cudaMemcpy(block, password, 32, cudaMemcpyHostToDevice);
  cudaMemcpy(out, block, 64, cudaMemcpyDeviceToHost);
  pool.give_back(block, 64);
}
"""
POOL = "allocate: Pool::take, size: 0, release: Pool::give_back"
WORKSPACE = """#include <cuda_runtime.h>
static char *workspace;
void start() { cudaMalloc(&workspace, 64); cudaMemset(workspace, 0, 64); }
namespace api {
void echo(const char *in, int length, char *out) {
  if (length > 64) return;
  cudaMemcpy(workspace, in, length, cudaMemcpyHostToDevice);
  cudaMemcpy(out, workspace, 64, cudaMemcpyDeviceToHost);
}
}
"""
NARROWED = """#include <cuda_runtime.h>
__global__ void ones(char *out, int count);
__global__ void ones(char *out, int count) {
  int stride = blockDim.x * gridDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) out[i] = 1;
}
void fill(size_t bytes, char *reply) {
  char *buffer;
  cudaMalloc(&buffer, bytes);
  int count = (int)bytes;
  ones<<<64, 256>>>(buffer, count);
  cudaMemcpy(reply, buffer, bytes, cudaMemcpyDeviceToHost);
  cudaFree(buffer);
}
"""


class ConfigurationTest(ProjectTest):
    def describe(self, entry):
        self.write("seep.yaml", f"allocators:\n  - {{{entry}}}\n")

    def notices(self):
        return " ".join(notice["message"] for notice in self.report()["summary"]["notices"])

    def test_a_boundary_is_named_by_the_end_of_its_name_or_a_glob(self):
        self.write("a.cu", WORKSPACE)
        self.assertEqual(self.rules(), [])
        for name in ("echo", "api::echo", "'::api::e*'"):
            self.write("seep.yaml", f"boundaries: [{name}]\n")
            self.assertEqual(self.rules(), ["stale-buffer"], name)
        self.write("seep.yaml", "boundaries: [cho]\n")
        self.assertIn("neither defines nor calls `cho`", self.notices())

    def test_an_example_gives_each_call_its_own_arguments(self):
        self.write("a.cu", """#include <cuda_runtime.h>
static char *slots;
void start() { cudaMalloc(&slots, 512); cudaMemset(slots, 0, 512); }
void serve(unsigned slot, const char *in, unsigned n, char *out) { // seep: boundary
  if (slot > 7 || n > 64) return;
  cudaMemset(slots + slot * 64, 0, 16);
  cudaMemcpy(slots + slot * 64, in, n, cudaMemcpyHostToDevice);
  cudaMemcpy(out, slots + slot * 64, 64, cudaMemcpyDeviceToHost);
}
""")
        (finding,) = self.report()["findings"]
        now, before = (dict(pair.split(" = ") for pair in call.split(", "))
                       for call in finding["message"].split(" for example when ")[1].split(" after a call with "))
        self.assertEqual(now["slot"], before["slot"])
        self.assertGreater(int(before["n"]), max(16, int(now["n"])))

    def test_a_boundary_that_meets_no_memory_is_pointed_out(self):
        self.write_all({"a.cu": WORKSPACE.replace("void start()", "//"), "seep.yaml": "boundaries: echo\n"})
        self.assertIn("no GPU memory was seen to pass", self.notices())

    def test_blocks_of_a_described_allocator_are_buffers(self):
        self.write("a.cu", HANDLER)
        self.assertEqual(self.rules(), [])
        for entry, rules in [(POOL, ["residue-buffer", "stale-buffer"]), (POOL + ", zeroed: true", ["residue-buffer"]),
                             (POOL + ", wipes: true, released: 0", ["stale-buffer"])]:
            self.describe(entry)
            self.assertEqual(self.rules(), rules, entry)

    def test_a_block_has_to_go_back_only_if_something_takes_it(self):
        self.write("a.cu", HANDLER.replace("password", "text").replace("  pool.give_back(block, 64);\n", ""))
        self.describe(POOL)
        self.assertEqual(self.rules(), ["stale-buffer", "unreleased-buffer"])
        self.describe("allocate: take, size: 0")
        self.assertEqual(self.rules(), ["stale-buffer"])

    def test_an_allocator_with_an_out_parameter_and_units(self):
        path = self.write("a.cu", HANDLER.replace("password", "text")
                          .replace(" = (char *)pool.take(64);", ";\n  blocks_get(0, 4, &block);"))
        self.describe("allocate: blocks_get, size: 1, unit: 16, pointer: 2")
        self.assertIn("bytes [32, 64) of `block`", self.report()["findings"][0]["message"])
        self.seep("fix", status=0)
        self.assertIn("&block);\n  cudaMemset(block, 0, 4 * 16);\n", path.read_text())

    def test_the_owner_clears_what_a_wrapper_passes_on(self):
        wrapper = "template <class T> T *typed(memory::Pool &pool, int n) { return (T *)pool.take(n * sizeof(T)); }\n"
        source = HANDLER.replace("password", "text").replace("(char *)pool.take(64)", "typed<char>(pool, 64)")
        path = self.write("a.cu", source.replace("void reply", wrapper + "void reply"))
        self.describe(POOL)
        self.seep("fix", status=0)
        self.assertIn("(pool, 64);\n  cudaMemset(block, 0, 64 * sizeof(char));\n", path.read_text())

    def test_a_description_that_does_not_fit_is_a_gap(self):
        self.write("a.cu", HANDLER + "int one(char **out) { return blocks_get(0, 1, out); }\n")
        for entry, cause in [("allocate: Pool::take, size: 1", "`size` is 1, but it has no such argument"),
                             ("allocate: blocks_get, size: 2, pointer: 2", "that argument is no integer"),
                             ("allocate: blocks_get, size: 1", "it returns no address")]:
            self.describe(entry)
            self.assertIn(cause, self.report(status=3)["gaps"][0]["cause"])

    def test_mistakes_are_named(self):
        for entry, message in [("size: 0", "line 2: an entry needs `allocate`"), ("allocate: take", "needs `size`"),
                               ("allocate: take, sise: 0", "`size`"), ("allocate: take, size: bytes", "0 is the first"),
                               ("allocate: take(), size: 0", "no parameters"), (POOL + ", size: 1", "given twice"),
                               ("allocate: take, size: [0, 1, 2]", "at most 2"), (POOL + ", memory: host", "pinned"),
                               ("allocate: take, unit: 0", "from 1"), (POOL + ", zeroed: [true]", "a single value"),
                               ("allocate: take, size: 0, wipes: true", "`release`, which is missing")]:
            self.describe(entry)
            self.assert_refused(["check"], message)
        self.write("seep.yaml", "allocators: [take]\n")
        self.assert_refused(["check"], "seep.yaml: allocators: line 1: expected entries such as")


class RemedyTest(ProjectTest):
    def test_a_count_is_widened_through_to_the_index(self):
        path = self.write("a.cu", NARROWED)
        self.assertIn("no pass over memory", self.seep("fix", status=0).stdout)
        wide = re.sub(r"\bint\b", "int64_t", NARROWED).replace("blockIdx", "(int64_t)blockIdx")
        wide = wide.replace("gridDim", "(int64_t)gridDim").replace(".h>\n", ".h>\n#include <stdint.h>\n")
        self.assertEqual(path.read_text(), wide)

    def test_a_count_that_cannot_be_followed_gets_zeros(self):
        source = "#include <stdio.h>\n" + NARROWED.replace("  ones<<<", '  printf("%d", count);\n  ones<<<')
        path = self.write("a.cu", source)
        self.assertIn("costs one more pass over", self.seep("fix", status=0).stdout)
        zeroed = source.replace("  int count", "  cudaMemset(buffer, 0, bytes);\n  int count")
        self.assertEqual(path.read_text(), zeroed)

    def test_zeros_never_replace_what_is_needed(self):
        shared = WORKSPACE.replace("start()", "start(const char *header)").replace(
            "0, 64); }", "0, 64); cudaMemcpy(workspace + 60, header, 4, cudaMemcpyHostToDevice); }")
        written = WORKSPACE.replace("void start() {", "void start(const char *in) { if (!workspace) {").replace(
            "0, 64); }", "0, 64); } cudaMemcpy(workspace, in, 1, cudaMemcpyHostToDevice); }").replace(
            "  if (length > 64)", "  start(in);\n  if (length > 64)")
        self.write("seep.yaml", "boundaries: echo\n")
        for source, reason in [(shared, "outside the boundary"), (written, "something that is needed")]:
            path = self.write("a.cu", source)
            self.assertIn(reason, self.seep("fix", status=1).stdout)
            self.assertEqual(path.read_text(), source)

    def test_sarif_has_the_edit_and_an_ignored_rule_gets_none(self):
        self.write_all({"a.cu": WORKSPACE, "seep.yaml": "boundaries: echo\n"})
        result, = json.loads(self.seep("check", "--format", "sarif").stdout)["runs"][0]["results"]
        self.assertIn("cudaMemset(workspace, 0, 64);", json.dumps(result["fixes"]))
        self.assertIn("Nothing to fix", self.seep("fix", "--ignore", "stale-buffer", status=0).stdout)


@unittest.skipIf(IS_SANITIZED, "programs on the stand-in are built without sanitizers")
class GuideTest(ProjectTest):
    def replies(self):
        command = [Path(SEEP).with_name("standin"), "server.cu", "main.cpp", "--", "my locker code is 7319", "hello"]
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def test_the_guide_shows_what_happens(self):
        shutil.copytree(ROOT / "examples/serving", self.folder, dirs_exist_ok=True)
        guide = (ROOT / "docs/serving.md").read_text()
        leaking = self.replies()
        self.assertIn("7319", leaking.splitlines()[1])
        finding = self.seep("check", status=1).stdout.split("\n\n")[0]
        account = self.seep("fix", status=0).stdout
        mended = self.replies()
        self.assertEqual(mended.splitlines(), [leaking.splitlines()[0], "user 2 gets: HELLO"])
        self.assertEqual(self.rules(), [])
        for shown in (leaking, finding, account.split("\n", 1)[1], mended):
            self.assertIn(shown, guide)
