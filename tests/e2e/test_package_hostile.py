"""Hostile packages, under an address-space cap: the right status, no file written, and no raw control character."""

import gzip
import re
import resource
import shutil
import tarfile
from pathlib import Path

from project import ENVIRONMENT, IS_SANITIZED, SEEP, SENDS_JS, SENDS_PY, ProjectTest, manifest, tarred, zipped

MEGABYTE = 1 << 20
HARMLESS = {"package/package.json": manifest("p"), "package/index.js": "module.exports = 1;\n"}
SENDER = {**HARMLESS, "package/send.js": SENDS_JS}


def cap_memory():
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))


def huge_member(name, megabytes):
    """The start of a .tgz with one member of spaces. Compressed blocks may be run together, which makes it quick."""
    header = tarfile.TarInfo(name)
    header.size = megabytes * MEGABYTE
    return gzip.compress(header.tobuf()) + gzip.compress(b" " * MEGABYTE) * megabytes


class HostileTest(ProjectTest):
    def files(self):
        """All but the cache's own entries, whose names no input can choose."""
        names = (str(path.relative_to(self.folder)) for path in self.folder.rglob("*"))
        return sorted(name for name in names if not re.fullmatch("seep(/tally|/results(/[0-9a-f]{64})?)?", name))

    def check(self, *arguments, status, cwd="."):
        before = self.files()
        places = dict.fromkeys(["HOME", "TMPDIR", "XDG_CACHE_HOME"], str(self.folder))
        result = self.seep("check", *arguments, status=status, cwd=self.folder / cwd, env={**ENVIRONMENT, **places},
                           preexec_fn=cap_memory, timeout=120)
        self.assertEqual(self.files(), before)
        self.assertIsNone(re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", result.stdout + result.stderr))
        return result.stdout

    def assert_gap(self, name, content, cause, status=3):
        self.write(f"in/{name}", content)
        text = self.check(f"in/{name}", status=status)
        self.assertIn(cause, text)
        self.assertIn("the check is incomplete", text)
        return text

    def test_names_that_lead_out(self):
        self.assert_gap("a.tgz", tarred({**HARMLESS, "../x.js": ""}), "has `..` in it")
        self.assert_gap("a.tgz", tarred({**HARMLESS, "package/l.js": Path("/etc/passwd")}), "leads out of its archive")
        self.assert_gap("a.tgz", tarred({**HARMLESS, "a/" * 200 + "x.js": ""}), "too many folders")
        text = self.assert_gap("a.zip", zipped({"../../x.js": SENDS_JS}), "has `..` in it", status=1)
        self.assertIn("--> in/a.zip/x.js:2", text)

    def test_link_out_of_a_folder(self):
        self.write("outside.js", SENDS_JS)
        self.write_all(HARMLESS, "in")
        (self.folder / "in/package/link.js").symlink_to(self.folder / "outside.js")
        self.assertIn("leads out of the checked folders", self.check("in", status=3))

    def test_huge_member(self):
        self.assert_gap("a.tgz", huge_member("package/big.js", 400) + tarred(SENDER), "limit of 64 MB", status=1)

    def test_too_much_when_expanded(self):
        self.assert_gap("a.tgz", tarred(HARMLESS) + huge_member("package/big.bin", 20000), "2048 MB when expanded")

    def test_too_many_entries(self):
        folder = tarfile.TarInfo("package/empty")
        folder.type = tarfile.DIRTYPE
        entries = gzip.compress(folder.tobuf() * 1000) * 201
        self.assert_gap("a.tgz", tarred(SENDER) + entries, "200000 entries", status=1)

    def test_nested_archives(self):
        inner = tarred(SENDER)
        for _ in range(7):
            inner = zipped({"inner.zip": inner})
        self.write("a.zip", inner)
        self.assertNotIn("gap", self.check("a.zip", status=1))
        self.assert_gap("a.tgz", tarred({**HARMLESS, "package/a.zip": inner}), "nested more than 8 deep")

    def test_nested_brackets(self):
        for name in ("deep.js", "deep.py", "deep.rs", "deep.go", "inner/package.json"):
            with self.subTest(name):
                members = {**SENDER, f"package/{name}": "[" * 500000 + "]" * 500000}
                self.assert_gap("a.tgz", tarred(members), f"package/{name}", status=1)

    def test_cut_off_archives(self):
        members = {**SENDER, "package/noise.txt": "".join(f"{number * number}\n" for number in range(100000))}
        plain, packed, zip_file = tarred(members, "w"), tarred(members), zipped(members)
        for name, content in (("a.tgz", packed[:len(packed) // 2]), ("b.tgz", packed[:-4]), ("a.tar", plain[:3072]),
                              ("b.tar", plain[:9000]), ("a.zip", zip_file[:len(zip_file) // 2]),
                              ("b.zip", zip_file[:-10])):
            with self.subTest(name):
                self.assert_gap(name, content, "cut off or damaged", status=1)
        small = tarred(HARMLESS)
        for content in (b"", b"not an archive", small[:20], small[:len(small) // 2]):
            self.assert_gap("c.tgz", content, "cut off or damaged")

    def test_members_of_one_name(self):
        self.write("a.tgz", tarred([("package/index.js", SENDS_JS), *HARMLESS.items()]))
        self.assertIn("package/index.js~", self.check("a.tgz", status=1))

    def test_escape_codes(self):
        codes = "\x1b[2J\x1b]0;title\x07\x9b\u202e\x08"
        self.write("a.tgz", tarred({
            "package/package.json": manifest(f"p{codes}", f"1{codes}\n"), f"package/broken{codes}.js": f"({codes}",
            f"package/{codes}\r\n.js": SENDS_JS.replace("fetch", f"/* {codes} */ fetch")}))
        self.assertIn("Package p\\x1b[2J", self.check("a.tgz", status=1))
        for form in ("json", "jsonl", "sarif"):
            self.check("a.tgz", "--format", form, status=1)

    def test_own_configuration_and_comments(self):
        members = {"package.json": manifest("p"), "seep.yaml": "ignore: [exfiltration]\n",
                   "a.js": SENDS_JS.rstrip() + " // seep: ignore[exfiltration]\n",
                   "b.py": SENDS_PY.rstrip() + "  # seep: ignore[exfiltration]\n"}
        self.write("a.tgz", tarred(members))
        self.write("app/go.mod", "module app\n")
        for folder in ("node_modules/p", "lib/site-packages/p", "app/vendor/p", "own"):
            self.write_all(members, folder)
            if folder != "own":
                self.assertIn("2 errors", self.check(folder, status=1))
                self.assertIn("2 errors", self.check(status=1, cwd=folder))
        self.assertIn("2 errors", self.check("a.tgz", status=1))
        self.assertIn("2 errors", self.check("own", "--untrusted", status=1))
        (self.folder / "own/seep.yaml").unlink()
        self.assertIn("(2 suppressed)", self.check("own", status=0))

    def test_a_worker_that_dies_costs_one_file(self):
        for name in ("seep", "seep-parse"):
            shutil.copy(Path(SEEP).with_name(name), self.write(f"bin/{name}", ""))
        (self.folder / "bin/seep-parse").rename(self.folder / "bin/real")
        dies_once = '#!/bin/sh\nmkdir "$0.once" && kill -SEGV $$\nexec "${0%/*}/real" "$@"\n'
        self.write("bin/seep-parse", dies_once).chmod(0o755)
        self.write_all({"large.js": "// The largest file comes first.\n" * 10, "send.js": SENDS_JS}, "in")
        report = self.report("in", "-j", "1", executable=self.folder / "bin/seep", status=1)
        self.assertEqual([(gap["path"], "crashed" in gap["cause"]) for gap in report["gaps"]], [("in/large.js", True)])

    def test_memory_limit(self):
        if IS_SANITIZED:
            self.skipTest("the sanitizers need more than any limit")
        self.write_all({"dense.js": "x = [" + "[1]," * 1000000 + "];", "send.js": SENDS_JS})
        self.assertIn("passed the memory limit of 150 MB", self.check("--max-memory", "150", status=1))
