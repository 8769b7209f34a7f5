"""The scrub library, and whether compilers keep the wipes on the chip: its own, and those that `seep fix` writes."""

import os
import re
import shutil
import subprocess
import unittest
from collections import Counter
from pathlib import Path

from project import ROOT, SEEP, ProjectTest, find_toolkit

SOURCES = ROOT / "tests/fixtures/scrub"
INCLUDE = f"-I{ROOT / 'runtime'}"
STANDIN = Path(SEEP).parent / "standin"
TOOLKIT = find_toolkit()
# The machine instruction that a kernel has only with its wipe: a store of the zero register to that kind of memory.
WIPES = {"local_words": "STL", "local_in_loop": "STL", "local_guard": "STL", "shared_two": "STS", "shared_late": "STS",
         "shared_dynamic": "STS", "library_local": "STL", "library_guard": "STL", "library_shared": "STS",
         "library_dynamic": "STS"}


class ReadingTest(ProjectTest):
    def test_check_finds_nothing(self):
        paths = SOURCES / "uses.cu", SOURCES / "uses.c"
        self.assertEqual(self.rules(*paths, "--ignore", "residue-register", "--", INCLUDE), [])

    def test_check_finds_each_short_wipe(self):
        rules = self.rules(SOURCES / "uses.cu", "--ignore", "residue-register", "--", INCLUDE, "-DSHORT=1")
        self.assertEqual(Counter(rules),
                         {"residue-buffer": 10, "residue-local": 2, "residue-shared": 2, "residue-symbol": 1})

    @unittest.skipUnless(TOOLKIT, "Thrust needs the CUDA toolkit")
    def test_check_follows_the_allocator(self):
        self.assertEqual(self.rules(SOURCES / "uses_thrust.cu", "--", INCLUDE, env=os.environ), [])


class RunningTest(ProjectTest):
    def test_no_canary_is_left(self):
        result = subprocess.run([STANDIN, INCLUDE, ROOT / "tests/scrub/hardware.cu"], capture_output=True,
                                text=True,
                                env={**os.environ, "STANDIN_MEMORY": "reused"})
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertEqual(result.stdout.count(": 256 of 256 words left without a wipe, 0 with"), 8, result.stdout)

    @unittest.skipUnless(TOOLKIT, "linking needs the CUDA runtime")
    def test_c_links_the_library(self):
        main = self.write("main.c", "void device(const char *);\nint main(void) { device(0); }\n")
        subprocess.run(["cc", "-O0", INCLUDE, f"-I{TOOLKIT}/include", main, SOURCES / "uses.c",
                        f"-L{Path(SEEP).parent}", "-lseep-scrub", f"-L{TOOLKIT}/lib64", "-lcudart"],
                       cwd=self.folder, check=True)

    @unittest.skipUnless(TOOLKIT, "it compares with the toolkit's headers")
    def test_own_declarations_give_the_same_library(self):
        def code(source, headers):
            command = ["cc", "-O2", "-S", "-o-", "-isystem", headers, ROOT / "runtime" / source]
            return re.sub(r"\.L\w+", ".L", subprocess.check_output(command, text=True))

        for source in "scrub.c", "scrub_driver.c":
            self.assertEqual(code(source, ROOT / "models/include/cuda"), code(source, TOOLKIT / "include"), source)


@unittest.skipUnless(TOOLKIT and shutil.which("nvdisasm"), "reading machine code needs nvcc and nvdisasm")
class MachineCodeTest(ProjectTest):
    def wiping_kernels(self, compiler, *flags):
        subprocess.run([*compiler, "-O3", INCLUDE, *flags, "-o", "code.cubin", "all.cu"], cwd=self.folder, check=True)
        code = subprocess.run(["nvdisasm", "-c", "code.cubin"], cwd=self.folder, capture_output=True, text=True).stdout
        return {name for name, store in WIPES.items() for kernel in code.split("\n.text.")
                if re.match(rf"_Z\d+{name}P", kernel) and re.search(rf"\b{store}\S* \[[^]]*\], RZ", kernel)}

    def test_wipes_survive(self):
        compilers = [[TOOLKIT / "bin/nvcc", "-arch=sm_80", "-cubin"],
                     ["clang-22", "-w", "--cuda-gpu-arch=sm_80", f"--cuda-path={TOOLKIT}", "--cuda-device-only", "-c"]]
        shutil.copy(ROOT / "tests/fixtures/fix/kernels.cu", self.folder)
        self.write("all.cu", f'#include "kernels.cu"\n#define launch launch_library\n#include "{SOURCES}/uses.cu"\n')
        self.assertEqual(self.wiping_kernels(compilers[0], "-DSHORT=1"), set())
        self.seep("fix", "kernels.cu", status=1)
        for compiler in compilers:
            self.assertEqual(self.wiping_kernels(compiler), set(WIPES), compiler[0])
