"""Markup, control characters and quotes in file names, package names and source stay text in every format."""

import json
import os
import re
import unicodedata
from urllib.parse import unquote_to_bytes

from project import BROKEN, SENDS_JS, ProjectTest, manifest, tarred, upload

CONTROLS = "\x1b[31m\x1b]0;t\x07\x9b\x7f\u202e\u2066\u2028"
MARKUP = "<b>&amp;[link](https:x){0}%s%41#?`'"
ODD = CONTROLS + MARKUP + '"\\\r\nerror[forged]: '
NOT_UTF8 = os.fsdecode(b"\xff")
STEM = "c:" + ODD + NOT_UTF8
SOURCE = (SENDS_JS.replace("process.env", f"process.env[{json.dumps(ODD + '_SECRET_TOKEN')}]")
          .replace("fetch", f"/* {CONTROLS[:-1]}{MARKUP} */ fetch") + "// seep: ignore[\x1b\u202e<b>{0}]\n")


def strings_of(value):
    if isinstance(value, str):
        yield value
    for member in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from strings_of(member)


def members(value, key):
    """Every value that has this key, at any depth."""
    if isinstance(value, dict) and key in value:
        yield value[key]
    for member in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from members(member, key)


def as_reported(name):
    return name.replace(NOT_UTF8, "\ufffd")


class EscapingTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.package = {"package.json": manifest(ODD, "1" + ODD, scripts={"install": f"echo {json.dumps(MARKUP)}\x1b"}),
                        STEM + ".js": SOURCE, STEM + ".py": f"def ({CONTROLS}\n"}
        self.write_all(self.package)

    def write_cuda(self):
        self.write(STEM + ".cu", upload(release=f"/* {CONTROLS}{MARKUP} */ cudaFree(buffer);"))
        self.write("broken.cu", BROKEN + f"#error {CONTROLS}{MARKUP}\n")

    def assert_inert(self, text):
        hidden = {each for each in text if unicodedata.category(each) in ("Cc", "Cf", "Zl", "Zp")}
        self.assertLessEqual(hidden, {"\n"})
        self.assertNotRegex(text, r"(?m)^error\[forged\]")

    def output(self, *arguments, status=1):
        """Standard output, from a run in which that and standard error are valid UTF-8 with no control character."""
        result = self.seep(*arguments, status=status, encoding=None)
        self.assert_inert((result.stdout + result.stderr).decode())
        return result.stdout.decode()

    def check_text(self, text):
        self.assertIn(r"c:\x1b[31m\x1b]0;t\x07\x9b\x7f\u{202e}\u{2066}\u{2028}" + MARKUP, text)
        self.assertIn(r"\x0d\x0aerror[forged]", text)

    def check_records(self, findings, names):
        self.assertEqual({each["path"] for each in findings}, {as_reported(name) for name in names})
        self.assertEqual({each["package"] for each in findings if "package" in each}, {ODD})

    def check_sarif(self, text, names):
        [run] = json.loads(text)["runs"]
        uris = set(members(run["results"], "uri"))
        self.assertEqual({os.fsdecode(unquote_to_bytes(uri)) for uri in uris}, names)
        for uri in members(run, "uri"):
            self.assertRegex(uri, r"\A([\w./~-]|%[0-9A-F]{2})+\Z")
        messages = list(strings_of(list(members([run["results"], run["invocations"]], "message"))))
        self.assertTrue(any("<b>&amp;[link" in message for message in messages))
        for message in messages:
            self.assert_inert(message)
            self.assertNotIn("](", message)
            self.assertNotRegex(re.sub(r"\{\{|\}\}", "", message), r"[{}]")

    def check_gitlab(self, text, names):
        issues = json.loads(text)
        paths = {issue["location"]["path"] for issue in issues if issue["severity"] == "critical"}
        self.assertEqual(paths, {as_reported(name) for name in names})
        for issue in issues:
            self.assert_inert(issue["description"])
            self.assertNotIn("\n", issue["description"])

    def check_formats(self, arguments, names):
        def written(form):
            return self.output(*arguments, "--format", form)

        self.check_text(written("text"))
        self.check_records(json.loads(written("json"))["findings"], names)
        records = map(json.loads, written("jsonl").splitlines())
        self.check_records([record for record in records if record["type"] == "finding"], names)
        self.check_sarif(written("sarif"), names)
        self.check_gitlab(written("gitlab"), names)

    def test_check(self):
        self.write_cuda()
        self.check_formats(["check"], {STEM + ".cu", STEM + ".js"})
        self.write("base.json", self.output("check", "--format", "json"))
        self.check_text(self.output("merge", "base.json"))
        self.assertIn("(2 accepted by the baseline)", self.output("check", "--baseline", "base.json", status=3))

    def test_diff(self):
        self.write("old.tgz", tarred({"p/package.json": manifest(ODD), "p/" + STEM + ".ts": SENDS_JS}))
        self.write("new.tgz", tarred({"p/" + name: text for name, text in self.package.items()}))
        # In an archive, a backslash separates folders.
        self.check_formats(["diff", "old.tgz", "new.tgz"], {f"new.tgz/p/{STEM}.js".replace("\\", "/")})
        text = self.output("diff", "old.tgz", "new.tgz")
        for heading in ("New install-time code", "New capabilities", "Findings that are gone"):
            self.assertIn(heading, text)

    def test_fix(self):
        self.write_cuda()
        result = self.seep("fix", "--diff", encoding=None)
        self.check_text(result.stderr.decode())
        self.assert_inert(result.stderr.decode())
        # The lines of a patch are the file's own bytes, but its headings are quoted as git quotes them.
        headings = b"\n".join(result.stdout.split(b"\n")[:3]).decode("ascii")
        self.assertRegex(headings, r'\A--- "a/c:\\033.*"\n\+\+\+ "b/c:\\033.*"\n@@')
        self.check_text(self.output("fix", status=3))

    def test_a_semicolon_hides_no_function(self):
        self.write_all({"a.cu": '#include "sub/f.cuh"\n', "sub/size.h": "#define SIZE 32\n",
                        "sub/f.cuh": '#include "size.h"\n' + upload().replace("void", "inline void")}, "a;b")
        report = self.report("a;b")
        self.assertEqual(([(each["path"], each["line"]) for each in report["findings"]], report["gaps"]),
                         ([("a;b/sub/f.cuh", 8)], []))

    def test_errors(self):
        for arguments in (["check", STEM], ["check", "--baseline", STEM + ".js"], ["check", "--select", ODD], [ODD]):
            self.assertFalse(self.output(*arguments, status=2))
