"""What the GPU rules' pages and the vault example show is what seep does."""

import re

from project import ROOT, ProjectTest


class ExampleTest(ProjectTest):
    def test_rule_pages(self):
        rules = [line.split()[0] for line in self.seep("rules", status=0).stdout.splitlines()]
        self.assertCountEqual(rules, [page.stem for page in (ROOT / "docs/rules").glob("*.md")])
        for rule in rules:
            with self.subTest(rule):
                page = self.seep("explain", rule, status=0).stdout
                self.assertEqual(page, (ROOT / f"docs/rules/{rule}.md").read_text())
                if "```cuda" not in page:
                    continue  # test_package_pages.py runs the others.
                faulty, mended = re.findall(r"```cuda\n(.*?)```", page, re.DOTALL)
                notes = [] if rule == "residue-register" else ["--ignore", "residue-register"]
                self.write("example.cu", faulty)
                self.assertEqual(self.rules(*notes), [rule])
                self.write("example.cu", mended)
                self.assertEqual(self.rules(*notes), [])

    def test_vault(self):
        report = self.report("examples/vault", cwd=ROOT, status=1)
        self.assertEqual([(finding["rule"], finding["reason"]) for finding in report["findings"]],
                         [("residue-register", None), ("residue-buffer", "partial-wipe")])
        self.assertEqual(report["gaps"], [])

    def test_mended_vault(self):
        for path in (ROOT / "examples/vault").iterdir():
            self.write(path.name, path.read_text().replace("0, STATE_WORDS)", "0, STATE_WORDS * sizeof(uint32_t))"))
        self.assertEqual(self.rules(), ["residue-register"])
