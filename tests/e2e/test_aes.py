"""The AES example and its case study, on the CPU stand-in for CUDA."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from project import ENVIRONMENT, IS_SANITIZED, ROOT, SEEP, ProjectTest

STANDIN = Path(SEEP).with_name("standin")
PLACES = ("global", "constant", "shared", "local")
COUNTING = bytes(range(32)).hex()
KEY = "2b7e151628aed2a6abf7158809cf4f3c"
VECTORS = (  # FIPS 197, appendices C.1 to C.3; and two blocks of SP 800-38A, F.1.1.
    (COUNTING[:32], "00112233445566778899aabbccddeeff", "69c4e0d86a7b0430d8cdb78070b4c55a"),
    (COUNTING[:48], "00112233445566778899aabbccddeeff", "dda97ca4864cdfe06eaf70a0ec0d7191"),
    (COUNTING, "00112233445566778899aabbccddeeff", "8ea2b7ca516745bfeafc49904b496089"),
    (KEY, "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51" * 150,
     "3ad77bb40d7a3660a89ecaf32466ef97f5d3d58503b9699de785895a96fdbaaf" * 150))


@unittest.skipIf(IS_SANITIZED, "programs on the stand-in are built without sanitizers")
class AesTest(ProjectTest):
    def run_program(self, *command, status=0, **variables):
        result = subprocess.run(command, cwd=self.folder, env={**ENVIRONMENT, **variables}, encoding="utf-8",
                                capture_output=True)
        self.assertEqual(result.returncode, status, (result.stdout, result.stderr))
        return result

    def leftovers(self):
        """Builds the copy, checks its ciphertexts, and gives what the stand-in itself saw of the key in each place."""
        program = self.folder / "aes"
        self.run_program(STANDIN, "-o", program, "copy/aes.cu", "copy/main.cpp")
        seen = {}
        for place in PLACES:
            for key, plaintext, ciphertext in VECTORS:
                result = self.run_program(program, place, key, plaintext, STANDIN_REPORT="-", STANDIN_CANARY=key)
                self.assertEqual(result.stdout, ciphertext + "\n", (place, key))
                seen.setdefault(place, set()).update(line.split()[0] for line in result.stderr.splitlines())
        return seen

    def test_the_stand_in_agrees_before_and_after_the_fix(self):
        shutil.copytree(ROOT / "examples/aes", self.folder / "copy")
        self.assertEqual(self.leftovers(), {"global": {"residue-buffer"}, "constant": {"residue-symbol"},
                                            "shared": {"residue-buffer", "residue-shared"},
                                            "local": {"residue-buffer", "residue-local"}})
        for arguments in (["texture", KEY, KEY], ["local", KEY[2:], KEY], ["local", KEY, "0"], ["local", "xy", KEY]):
            self.assertEqual(self.run_program(self.folder / "aes", *arguments, status=2).stdout, "")
        self.seep("fix", "copy", status=0)
        self.assertEqual(self.leftovers(), dict.fromkeys(PLACES, set()))

    def test_the_study(self):
        # An nvcc and a driver that are both stand-ins take it down the path that it would take on a GPU.
        nvcc = self.write("bin/nvcc", f'#!/bin/sh\nshift 2\nexec "{STANDIN}" "$@"\n')
        nvcc.chmod(0o755)
        sources = {path: path.read_bytes() for path in (ROOT / "examples/aes").iterdir()}
        text = self.run_program(sys.executable, ROOT / "examples/aes-study/study.py", SEEP,
                                PATH=f"{nvcc.parent}:{os.environ['PATH']}", STANDIN_FOLDER=str(self.folder),
                                LD_LIBRARY_PATH=str(STANDIN.parent / "tests/drivers/new")).stdout
        self.assertCountEqual(re.findall(r"aes.cu:\d+: ([\w-]+): `(\w+)`", text),
                              [("residue-buffer", "d_round_keys"), ("residue-buffer", "d_plaintext"),
                               ("residue-symbol", "c_round_keys"), ("residue-shared", "s_round_keys"),
                               ("residue-local", "l_round_keys")])
        self.assertIn("(on the GPU)", text)
        self.assertEqual(re.findall(r"(\w+) +(\d+) of 44 round-key words left; .* \(CPU stand-in\)", text),
                         [(place, found) for found in ("44", "0") for place in PLACES])
        self.assertIn("left in 4 of 4 memories before the fix, and in 0 after it", text)
        self.assertEqual(sources, {path: path.read_bytes() for path in sources})

    def test_the_cost_is_measured_for_each_size_and_place(self):
        example = ROOT / "examples/aes"
        sources = [self.write(f"{version}.cu", f'#define aes_encrypt aes_encrypt_{version}\n#include "aes.cu"\n')
                   for version in ("original", "fixed")]
        rows = self.run_program(STANDIN, f"-I{example}", ROOT / "examples/aes-study/cost.cpp", *sources,
                                "--", "3", "16", "64").stdout.splitlines()[1:]
        self.assertEqual([row.split()[:2] for row in rows],
                         [[size, place] for size in ("16", "64") for place in PLACES])
        for row in rows:
            self.assertRegex(row, r" [1-9]\d*\.\d +[1-9]\d*\.\d +[-+]\d+\.\d\d% ")
