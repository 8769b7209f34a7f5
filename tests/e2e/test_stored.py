"""Files of each released format still open. Those in tests/fixtures/stored stand for users' own: never rewrite them."""

import json
import shutil

from project import ROOT, ProjectTest

STORED = ROOT / "tests/fixtures/stored"


def missing_keys(older, newer):
    if isinstance(older, list):
        return [key for pair in zip(older, newer) for key in missing_keys(*pair)]
    if not isinstance(older, dict):
        return []
    return [key for name, value in older.items() if name != "counters"
            for key in (missing_keys(value, newer[name]) if name in newer else [name])]


class StoredTest(ProjectTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED / "project", self.folder, dirs_exist_ok=True)

    def test_configuration(self):
        self.assertEqual(self.rules(), ["exfiltration", "residue-buffer"])

    def test_a_report_has_lost_no_key(self):
        self.assertEqual(missing_keys(json.loads((STORED / "baseline.json").read_text()), self.report()), [])

    def test_baselines_with_and_without_fingerprints(self):
        for name in ("send.js", "upload.cu"):
            self.write(name, "\n" + (self.folder / name).read_text())
        for name in ("baseline.json", "report.json"):
            shutil.copy(STORED / name, self.folder)
            self.assertIn("(2 accepted by the baseline)", self.seep("check", "--baseline", name, status=0).stdout)

    def test_graph(self):
        self.assertEqual(self.seep("reach", STORED / "graph.txt", status=0).stdout, "0 4\n")
