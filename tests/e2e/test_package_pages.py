"""What the pages of the package rules show is what seep does."""

import re

from project import ROOT, ProjectTest

FILES = {"javascript": "example.js", "python": "example.py"}


class PackagePageTest(ProjectTest):
    def test_examples(self):
        pages = [page for page in sorted((ROOT / "docs/rules").glob("*.md")) if "```cuda" not in page.read_text()]
        self.assertEqual(len(pages), 11)
        for page in pages:
            with self.subTest(page.stem):
                text = self.seep("explain", page.stem, status=0).stdout
                self.assertEqual(text, page.read_text())
                faulty, mended = re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)
                for (language, code), rules in ((faulty, [page.stem]), (mended, [])):
                    self.write(FILES[language], code)
                    self.assertEqual(self.rules(FILES[language]), rules)
