"""`seep diff`: what a new version adds."""

import json
import shutil

from project import SENDS_JS, ProjectTest, manifest, tarred

QUIET = "const fs = require('fs');\nfs.mkdirSync('out', {recursive: true});\n"


class DiffTest(ProjectTest):
    def diff(self, old, new, status):
        """The old version is an archive, and the new one a folder."""
        self.write("old.tgz", tarred({f"package/{name}": text for name, text in
                                      {"package.json": manifest("p"), **old}.items()}))
        shutil.rmtree(self.folder / "new", ignore_errors=True)
        self.write_all({"package.json": manifest("p", "1.1.0"), **new}, "new")
        return json.loads(self.seep("diff", "old.tgz", "new", "--format", "json", status=status).stdout)

    def assert_nothing_new(self, old, new):
        report = self.diff(old, new, 0)
        self.assertEqual([report[key] for key in ("findings", "gone", "install_code", "capabilities")], [[]] * 4)

    def test_new_and_gone(self):
        report = self.diff({"a.js": SENDS_JS}, {"a.js": SENDS_JS, "0.js": SENDS_JS}, 1)
        self.assertEqual(([found["path"] for found in report["findings"]], report["gone"]), (["new/0.js"], []))
        self.assertIn("1 new error", self.seep("diff", "old.tgz", "new", status=1).stdout)
        report = self.diff({"a.js": SENDS_JS}, {"a.js": ""}, 0)
        self.assertEqual([found["path"] for found in report["gone"]], ["old.tgz/package/a.js"])
        self.assertIn("Findings that are gone", self.seep("diff", "old.tgz", "new", status=0).stdout)

    def test_another_address_is_new(self):
        report = self.diff({"a.js": SENDS_JS}, {"a.js": SENDS_JS.replace("collect.", "other.")}, 1)
        self.assertEqual((len(report["findings"]), len(report["gone"])), (1, 1))

    def test_moved_or_reformatted_code_is_not_new(self):
        moved = "// A comment.\n\n" + SENDS_JS.replace("all", "renamed").replace("'", '"').replace(", ", ",\n  ")
        self.assert_nothing_new({"a.js": SENDS_JS}, {"lib/b.js": moved})
        scripts = {"scripts": {"postinstall": "node setup.js"}}
        self.assert_nothing_new({"package.json": manifest("p", **scripts), "setup.js": QUIET},
                                {"package.json": manifest("renamed", "2.0.0", license="MIT", **scripts),
                                 "setup.js": "// A comment.\n" + QUIET.replace("'", '"').replace(";", "\n")})

    def test_running_earlier_is_new(self):
        later = f"exports.f = () => {{ {SENDS_JS} }};"
        report = self.diff({"a.js": later}, {"a.js": SENDS_JS}, 1)
        self.assertEqual([found["runs"] for found in report["findings"]], ["import"])
        self.assertIn(("network", True), [(each["name"], each["changed"]) for each in report["capabilities"]])
        self.assertEqual(self.diff({"a.js": SENDS_JS}, {"a.js": later}, 0)["findings"], [])

    def test_install_code(self):
        started = manifest("p", scripts={"test": "jest", "postinstall": "node setup.js"})
        report = self.diff({"setup.js": QUIET}, {"package.json": started, "setup.js": QUIET}, 0)
        self.assertEqual([(each["name"], each["text"], each["changed"]) for each in report["install_code"]],
                         [("postinstall", "node setup.js", False), ("setup.js", None, False)])
        self.assertIn("new/package.json:6:20: `postinstall` is new: node setup.js",
                      self.seep("diff", "old.tgz", "new").stdout)
        report = self.diff({"package.json": started, "setup.js": QUIET},
                           {"package.json": started, "setup.js": QUIET.replace("out", "elsewhere")}, 0)
        self.assertEqual([(each["name"], each["changed"]) for each in report["install_code"]], [("setup.js", True)])

    def test_capabilities(self):
        fetches = "exports.get = url => fetch(url);\n"
        runs = "exports.run = x => require('child_process').exec(x);\n"
        report = self.diff({"a.js": fetches}, {"b.js": fetches + runs}, 0)
        self.assertEqual([(each["name"], each["call"], each["line"]) for each in report["capabilities"]],
                         [("processes", "child_process.exec", 2)])
        lines = self.seep("diff", "old.tgz", "new", "--format", "jsonl").stdout.splitlines()
        self.assertEqual([json.loads(line)["type"] for line in lines], ["capability", "summary"])

    def test_gaps(self):
        self.assertEqual(len(self.diff({"a.js": ""}, {"a.js": "function ("}, 3)["gaps"]), 1)
        self.seep("diff", "old.tgz", "new", "--allow-gaps", status=0)
        self.assertEqual(self.diff({"a.js": "function ("}, {"a.js": ""}, 0)["summary"]["old_gaps"], 1)

    def test_usage(self):
        self.write("a/a.js", "")
        self.assert_refused(["diff", "a"], "takes two")
        self.assert_refused(["diff", "a", "none"], "cannot read `none`")
