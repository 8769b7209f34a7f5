"""The CPU stand-in for CUDA judges seep, so its own answers are checked against programs whose truth is plain."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

STANDIN = Path(os.environ["SEEP"]).parent / "standin"
PROGRAM = Path(__file__).parent.parent / "standin/scenes.cu"


class StandinTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.binary = Path(folder.name) / "scenes"
        subprocess.run([STANDIN, "-o", cls.binary, PROGRAM], check=True)

    def run_scene(self, scene, **settings):
        environment = {f"STANDIN_{name.upper()}": value for name, value in {"report": "-", **settings}.items()}
        return subprocess.run([self.binary, scene], env=environment, capture_output=True, text=True)

    def observed(self, scene, **settings):
        """Each kind of observation with its count of bytes."""
        done = self.run_scene(scene, **settings)
        self.assertEqual(done.returncode, 0, done.stderr)
        return sorted(" ".join(line.split()[:2]) for line in done.stderr.splitlines())

    def test_kernels_compute_the_same_in_every_order(self):
        for order in ("issued", "reversed", "delayed"):
            done = self.run_scene("sum", order=order)
            self.assertEqual((done.stdout, done.stderr), (f"{3 * sum(range(256))}\n", ""))

    def test_counts_what_a_short_wipe_leaves(self):
        self.assertEqual(self.observed("short_wipe"), ["residue-buffer 48"])

    def test_finds_the_canary_in_each_kind_of_memory(self):
        self.assertEqual(self.observed("everywhere"), ["residue-local 32", "residue-shared 32", "residue-symbol 32"])

    def test_keeps_volatile_wipes(self):
        self.assertEqual(self.observed("wiped_everywhere"), [])

    def test_a_wipe_overtakes_only_work_that_it_does_not_follow(self):
        self.assertEqual(self.observed("race", order="issued"), [])
        self.assertEqual(self.observed("race", order="reversed"), ["residue-buffer 64"])
        self.assertEqual(self.observed("race", order="delayed", delayed_work="0"), ["residue-buffer 64"])
        for scene in ("race_with_event", "race_on_blocking_stream"):
            self.assertEqual(self.observed(scene, order="reversed"), [])
            self.assertEqual(self.observed(scene, order="delayed", delayed_work="0"), [])

    def test_unwritten_bytes_survive_a_copy_inside_the_device(self):
        self.assertEqual(self.observed("stale"), ["stale-buffer 24"])

    def test_reports_misuse(self):
        self.assertEqual(self.observed("misuse"), ["invalid-release 0", "out-of-bounds 65", "unreleased-buffer 64"])

    def test_reused_memory_holds_what_was_left(self):
        self.assertEqual(self.run_scene("reuse", memory="reused").stdout, "4030201\n")
        self.assertEqual(self.run_scene("reuse").stdout, "a5a5a5a5\n")

    def test_looks_for_a_chosen_canary(self):
        self.assertIn("residue-buffer 4", self.observed("reuse", canary="01020304"))
        self.assertNotIn("residue-buffer 4", self.observed("reuse", canary="01020305"))

    def test_refuses_what_it_cannot_run(self):
        for settings, scene, words in [({}, "assembly", "%clock"), ({"order": "any"}, "sum", "STANDIN_ORDER=any")]:
            done = self.run_scene(scene, **settings)
            self.assertEqual(done.returncode, 70)
            self.assertIn(words, done.stderr)
