"""The probe's CUDA back end against NVIDIA's own tools: its declarations, its PTX, and the machine code from that."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from project import IS_SANITIZED, ROOT, SEEP

PTXAS, NVDISASM = shutil.which("ptxas"), shutil.which("nvdisasm")
INCLUDE = PTXAS and Path(PTXAS).resolve().parents[1] / "include"
PTX = Path(SEEP).with_name("probe.ptx")
ARCHITECTURES = os.environ.get("SEEP_TEST_ARCHITECTURES", "sm_75 sm_80 sm_86 sm_89 sm_90").split()
PRIVATE_WORDS = 192
WIDTHS = {"64": 2, "WIDE": 2, "128": 4}


def run(*command):
    result = subprocess.run(command, encoding="utf-8", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == 0, result.stdout
    return result.stdout


class Instruction:
    """A line of nvdisasm's listing, which may also be a label."""

    def __init__(self, label, opcode, operands):
        self.label, self.operands = label, operands
        self.name, *modifiers = opcode.split(".")
        self.words = max([2 if self.name == "CS2R" else 1] + [WIDTHS.get(modifier, 1) for modifier in modifiers])
        result = re.match(r"R(\d+),", operands)
        self.writes = set(range(int(result[1]), int(result[1]) + self.words)) if result else set()
        self.reads = {int(number) for number in re.findall(r"\bR(\d+)", operands[result.end() if result else 0:])}


def disassemble(cubin):
    parts = re.split(r"^\.text\.(\w+):$", run(NVDISASM, "--print-code", cubin), flags=re.MULTILINE)
    line = re.compile(r"^(\.L\w+):|^\s+/\*[0-9a-f]+\*/\s+(?:@!?\w+)?\s*([A-Z][\w.]*) *(.*?) ?;", re.MULTILINE)
    kernels = zip(parts[1::2], parts[2::2])
    return {name: [Instruction(*fields) for fields in line.findall(text)] for name, text in kernels}


def words_moved(code, name, zeros=False):
    return sum(step.words for step in code if step.name == name and step.operands.endswith("RZ") == zeros)


def inherited_registers(code):
    """The registers that a reader, which branches past the planting and the wipe, uses before it has set them."""
    written, inherited, target = set(), set(), None
    for step in code:
        if target:
            target = None if step.label == target else target
        elif step.name == "BRA":
            target = re.search(r"\.L\w+", step.operands)[0]
        else:
            inherited |= step.reads - written
            written |= step.writes
    return inherited


@unittest.skipUnless(INCLUDE and (INCLUDE / "cudaTypedefs.h").exists(), "no CUDA toolkit is installed")
class DeclarationTest(unittest.TestCase):
    def test_declarations_agree_with_cuda_h(self):
        glib = run("pkg-config", "--cflags", "glib-2.0").split()
        source = ROOT / "tests/fixtures/probe_declarations.c"
        self.assertEqual(run("cc", "-fsyntax-only", f"-I{ROOT}/src", f"-I{INCLUDE}", *glib, source), "")


@unittest.skipUnless(PTXAS, "ptxas is not installed")
@unittest.skipIf(IS_SANITIZED, "the plain build has the same PTX")
class MachineCodeTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.cubins = {name: f"{scratch.name}/{name}.cubin" for name in ARCHITECTURES}
        cls.logs = {name: run(PTXAS, "-v", "-arch", name, PTX, "-o", cubin) for name, cubin in cls.cubins.items()}

    def test_this_is_the_ptx_that_seep_carries(self):
        self.assertTrue(PTX.read_bytes() + b"\0" in Path(SEEP).read_bytes())

    def test_words_lie_in_the_memory_under_test(self):
        figures = r"properties for (\w+)\s+(\d+) bytes stack frame, (\d+) bytes spill stores.*?Used (\d+) registers"
        for architecture, log in self.logs.items():
            with self.subTest(architecture):
                self.assertNotIn("warning", log)
                found = {name: tuple(map(int, rest)) for name, *rest in re.findall(figures, log, re.DOTALL)}
                self.assertEqual(found["seep_local"][:2], (4 * PRIVATE_WORDS, 0))
                self.assertEqual(found["seep_register"][:2], (0, 0))
                self.assertGreaterEqual(found["seep_register"][2], PRIVATE_WORDS)
                frame, spilled, _ = found["seep_spill"]
                self.assertGreater(spilled, 2 * PRIVATE_WORDS)
                self.assertLessEqual(frame, found["seep_local"][0])  # The reader's array covers the spills.

    @unittest.skipUnless(NVDISASM, "nvdisasm is not installed")
    def test_the_reads_and_writes_are_kept(self):
        for architecture, cubin in self.cubins.items():
            with self.subTest(architecture):
                kernels = disassemble(cubin)
                for name, space in (("seep_buffer", "G"), ("seep_shared", "S"), ("seep_local", "L")):
                    code = kernels[name]
                    planted, wiped = (words_moved(code, "ST" + space, zeros) for zeros in (False, True))
                    self.assertEqual((planted, wiped, words_moved(code, "LD" + space)), (2, 2, 2), name)
                code = kernels["seep_register"]
                loaded = [register for step in code if step.name == "LDS" for register in step.writes]
                planted, wiped = set(loaded[:PRIVATE_WORDS]), set(loaded[PRIVATE_WORDS:])
                self.assertEqual(len(planted), PRIVATE_WORDS)
                self.assertEqual(wiped, planted)
                # The first instructions need a few registers for themselves.
                self.assertLessEqual(len(planted - inherited_registers(code)), 8)
                self.assertGreater(words_moved(kernels["seep_spill"], "STL"), PRIVATE_WORDS)
