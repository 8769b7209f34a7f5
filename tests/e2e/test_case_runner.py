"""The runner of labelled cases fails when it should."""

import subprocess
import sys

from project import BROKEN, CLEAN, ROOT, SEEP, ProjectTest, upload


class RunnerTest(ProjectTest):
    def test_verdicts(self):
        cases = {
            "found": upload(at_allocation="// expect: residue-buffer  reason: no-wipe"),
            "marked": upload("recipe", at_allocation="// expect: residue-buffer").replace(
                "{", "{ // allow: invalid-release  // seep: secret"),
            "asked_gap": BROKEN + "// gap: no_such_name\n",
            "reason": upload(at_allocation="// expect: residue-buffer  // reason: partial-wipe"),
            "missed": upload("recipe", at_allocation="// expect: residue-buffer"),
            "alarm": upload(),
            "unread": BROKEN,
            "known": upload(),
            "mended": CLEAN,
            "thrust": "#include <thrust/fill.h>\n",
        }
        for name, text in cases.items():
            self.write(f"cases/group/{name}.cu", text)
        listed = self.write("known.txt", "group/known.cu: a reason\ngroup/mended.cu: a reason\n")
        result = subprocess.run([sys.executable, ROOT / "tests/run_cases.py", SEEP, "--hide-toolkit", "--cases",
                                 self.folder / "cases", "--known-wrong", listed], capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("10 cases: 3 right, 4 wrong, 1 known to be wrong, 1 wrongly listed, 1 skipped", result.stdout)
        self.assertIn("has the reason no-wipe, not partial-wipe", result.stdout)
