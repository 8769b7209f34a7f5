"""The pass plugin, in clang and in opt. Unless a test says otherwise it uses seep's own CUDA declarations."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from project import CLEAN, ROOT, SEEP, ProjectTest, upload

PLUGIN = os.environ.get("SEEP_PLUGIN", str(Path(SEEP).with_name("seep-pass.so")))
CASES = ROOT / "tests/cases/gpu"
CUDA = ["-nocudalib", "--cuda-gpu-arch=sm_90", "--cuda-feature=+ptx88", "-Xclang", "-target-sdk-version=12.9",
        "-Wno-unknown-cuda-version", "-Qunused-arguments"]
BUILT_IN = ["-nocudainc", "-isystem", str(ROOT / "models/include/cuda"), "-include", "cuda_runtime.h"]
HOST = ["--cuda-host-only", "-c"]
DEVICE = ["--cuda-device-only", "-S"]
LEVELS = ["-O0", "-O1", "-O3"]
WARNING = re.compile(r"^(.+?):(\d+):\d+: warning: seep: .* \[([a-z-]+)\] \[", re.MULTILINE)
KERNELS = "__global__ void change(char *); __global__ void look(const char *); void elsewhere(char *);"
SYMBOL = """__{}__ char slot[32];
__global__ void work() {{}}
void load(const char *password) {{ cudaMemcpyToSymbol(slot, password, 32); }}
void run() {{ work<<<1, 32>>>(); }}
"""
TILE = """__global__ void stir(const unsigned *{name}, // {comment}
                     unsigned *out) {{
  __shared__ unsigned tile[64];
  tile[threadIdx.x] = {name}[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = tile[63 - threadIdx.x];
}}
"""


@unittest.skipIf(PLUGIN == "none", "clang cannot load a plugin that was built with sanitizers")
class PluginTest(ProjectTest):
    def run_tool(self, *command, status=0):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", errors="replace")
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def compile(self, path, *flags, side=HOST, headers=BUILT_IN, plugin=True, status=0):
        load = [f"-fpass-plugin={PLUGIN}"] if plugin else []
        command = ["clang-22", "-g", *CUDA, *headers, *side, *load, *flags, str(path), "-o", "out"]
        return self.run_tool(*command, status=status).stderr

    def warnings(self, text, *flags, **options):
        """The line and id of each warning."""
        self.write("a.cu", text)
        return [(int(line), rule) for _, line, rule in WARNING.findall(self.compile("a.cu", *flags, **options))]

    def test_cases_at_every_level(self):
        for level in LEVELS:
            with self.subTest(level):
                output = self.compile(CASES / "secrets/attempted_wipe_marks_buffer.cu", level)
                self.assertEqual([found[1:] for found in WARNING.findall(output)], [("17", "residue-buffer")])
                self.assertRegex(output, r"attempted_wipe_marks_buffer.cu:13:\d+: note: 512 bytes allocated")
                self.assertEqual(self.compile(CASES / "lifetime/wipe_under_same_condition.cu", level), "")

    @unittest.skipUnless(os.path.exists("/usr/local/cuda/bin/fatbinary"), "no CUDA toolkit")
    def test_both_sides_with_a_toolkit(self):
        self.assertEqual(self.warnings(upload(), "-O2", side=["-c"], headers=[]), [(7, "residue-buffer")])

    def test_value_names_do_not_matter(self):
        self.assertEqual(self.warnings(upload(), "-fno-discard-value-names"), [(7, "residue-buffer")])
        self.assertEqual(self.warnings(upload(), "-fdiscard-value-names"), [(7, "residue-buffer")])

    def test_device_side(self):
        kernels = ((TILE.format(name="password", comment=""), ["residue-shared"]),
                   (TILE.format(name="input", comment="seep: secret"), ["residue-shared"]),
                   (TILE.format(name="input", comment=""), []))
        for flags in (["-O0"], ["-O2"], ["-O2", "-fno-discard-value-names"]):
            for text, rules in kernels:
                self.assertEqual([rule for _, rule in self.warnings(text, *flags, side=DEVICE)], rules, (flags, text))

    def test_output_is_unchanged(self):
        for side in (HOST, DEVICE):
            for level in ("-O0", "-O2"):
                outputs = []
                for plugin in (False, True):
                    # The default id of a unit is a hash of the command line, whatever the plugin does.
                    self.compile(ROOT / "examples/vault/chacha20.cu", level, "-cuid=1", side=side, plugin=plugin)
                    outputs.append((self.folder / "out").read_bytes())
                self.assertEqual(*outputs, (side, level))

    def test_opt(self):
        self.write("a.cu", upload())
        self.compile("a.cu", "-emit-llvm", plugin=False)
        command = ["opt-22", "-load-pass-plugin", PLUGIN, "-passes=seep", "-disable-output", "out"]
        self.assertRegex(self.run_tool(*command).stderr, r"warning: a.cu:7:3: seep: .*\[residue-buffer\]")
        (self.folder / "a.cu").unlink()
        self.assertRegex(self.run_tool(*command).stderr, r"warning: a.cu:7:\d+: seep: .*\[residue-buffer\]")

    def test_missing_debug_information(self):
        for flag in ("-g0", "-gline-tables-only"):
            self.write("a.cu", CLEAN)
            self.assertRegex(self.compile("a.cu", flag), "no debug information.*compile it with -g")
        self.assertEqual(self.warnings("int twice(int x) { return 2 * x; }", "-g0"), [])

    def test_unseen_body_may_be_the_wipe(self):
        for call, expected in (("change<<<1, 32>>>(buffer);", (6, "gap")), ("elsewhere(buffer);", (6, "gap")),
                               ("look<<<1, 32>>>(buffer);", (7, "residue-buffer"))):
            text = upload(before_release=call).replace("void upload", KERNELS + "void upload")
            self.assertEqual(self.warnings(text), [expected], call)

    def test_unseen_body_may_be_the_release(self):
        text = upload("data", release="elsewhere(buffer);").replace("void upload", KERNELS + "void upload")
        self.assertEqual(self.warnings(text), [])

    def test_only_a_constant_is_safe_from_kernels(self):
        self.assertEqual(self.warnings(SYMBOL.format("device")), [(3, "gap")])
        self.assertEqual(self.warnings(SYMBOL.format("constant")), [(3, "residue-symbol")])

    def test_comments(self):
        self.assertEqual(self.warnings(upload(at_allocation="// seep: ignore[residue-buffer] a test key")), [])
        marked = upload("data").replace("char *buffer;", "char *buffer; // seep: secret")
        self.assertEqual(self.warnings(marked), [(7, "residue-buffer")])

    def test_configuration(self):
        self.write("seep.yaml", "secret-names: [data]\n")
        self.assertEqual(self.warnings(upload("data")), [(7, "residue-buffer")])
        self.write("seep.yaml", "ignore: [residue-buffer]\n")
        self.assertEqual(self.warnings(upload()), [])
        self.write("seep.yaml", "no-such-key: 1\n")
        self.assertRegex(self.compile("a.cu"), "this file was not checked: .*no-such-key")

    def test_warning_options(self):
        self.write("a.cu", upload())
        self.assertEqual(self.compile("a.cu", "-Wno-source-mgr"), "")
        self.assertIn("a.cu:7:3: error: seep:", self.compile("a.cu", "-Werror", status=1))

    def test_file_as_people_save_it(self):
        text = b"\xef\xbb\xbf" + upload(before_release="// caf\xe9").replace("\n", "\r\n").encode("latin-1")
        self.write("my clés/a.cu", text)
        self.assertEqual(WARNING.findall(self.compile("my clés/a.cu")), [("my clés/a.cu", "7", "residue-buffer")])

    def test_exports_and_libraries(self):
        symbols = self.run_tool("llvm-nm-22", "-D", "--defined-only", "--just-symbol-name", PLUGIN).stdout
        self.assertEqual(symbols.split(), ["llvmGetPassPluginInfo"])
        libraries = self.run_tool("llvm-readobj-22", "--needed-libs", PLUGIN).stdout
        self.assertIn("libglib", libraries)
        self.assertNotIn("libLLVM", libraries)

    def test_benchmark_runs(self):
        path = self.write("a.cu", upload())
        command = [sys.executable, ROOT / "bench/plugin_cost.py", PLUGIN, path, "--rounds=1", "--levels=0",
                   "--toolkit=none"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertRegex(result.stdout, r"worst ratio \d+\.\d+; the target", result.stderr)
