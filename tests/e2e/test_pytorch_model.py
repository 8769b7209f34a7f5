"""The model of PyTorch states the same facts as PyTorch's own headers, which SEEP_PYTORCH_INCLUDE may name."""

import fnmatch
import os
import re
import subprocess
import unittest
from pathlib import Path

from project import ROOT, ProjectTest

USES = ROOT / "tests/fixtures/pytorch/uses.cpp"
TABLE = ROOT / "models/include/torch/operator_table.h"
REAL = os.environ.get("SEEP_PYTORCH_INCLUDE")


def clang(*arguments):
    return subprocess.run(["clang-22", "-std=c++20", "-w", "-ferror-limit=0", "-fno-caret-diagnostics", *arguments],
                          capture_output=True, text=True, check=False)


def declared_operators():
    rows = clang("-E", "-P", "-x", "c++", "-DSEEP_METHOD(result,name,...)=@name",
                 "-DSEEP_FUNCTION(result,name,...)=@name", str(TABLE)).stdout
    return set(re.findall(r"@(\w+)", rows))


def patterns_with(operation):
    """The names of the operators to which models/torch.yaml gives a meaning."""
    rows = re.split(r"^  - ", (ROOT / "models/torch.yaml").read_text(), flags=re.MULTILINE)
    return [name for row in rows if f"operation: {operation}" in row for name in re.findall(r"aten::([\w*]+)", row)]


class TheModel(ProjectTest):
    def test_states_the_facts(self):
        report = self.report(str(USES))
        self.assertEqual(report["gaps"], [])
        self.assertEqual([notice["kind"] for notice in report["summary"]["notices"]], ["toolkit"])


@unittest.skipUnless(REAL, "SEEP_PYTORCH_INCLUDE does not name PyTorch's include folder")
class PyTorchItself(unittest.TestCase):
    def assert_compiles(self, source):
        cuda = os.environ.get("CUDA_HOME", "/usr/local/cuda")
        result = clang("-fsyntax-only", f"-isystem{REAL}", f"-isystem{REAL}/torch/csrc/api/include", "-DUSE_CUDA",
                       f"-isystem{cuda}/include", "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE", f'-DMODEL_TABLE="{TABLE}"',
                       str(source))
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_states_the_facts(self):
        self.assert_compiles(USES)

    def test_has_each_operator_with_our_signature(self):
        self.assert_compiles(USES.with_name("operators.cpp"))

    def test_schemas_agree_on_what_is_written_and_what_is_a_view(self):
        # In a schema, `Tensor(a!)` is written, and a result of `Tensor(a)` shares memory with the argument so marked.
        views, names = patterns_with("alter"), declared_operators()
        listing = Path(REAL, "ATen/RegistrationDeclarations.h").read_text()
        schemas = re.findall(r'(\w+)\(.*"schema": (".*?"), "dispatch"', listing)
        self.assertGreater(len(names), 300)
        for name in sorted(names):
            own = [schema for function, schema in schemas if function == name]
            with self.subTest(name):
                self.assertEqual({"!" in schema for schema in own}, {name.endswith(("_", "_out"))})
                if any("-> Tensor(a)" in schema for schema in own) and name != "pin_memory":  # It copies unless pinned.
                    self.assertTrue(any(fnmatch.fnmatch(name, view) for view in views))
                else:
                    self.assertNotIn(name, views)


if __name__ == "__main__":
    unittest.main()
