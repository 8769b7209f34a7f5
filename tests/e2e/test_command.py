"""Options, exit statuses, and where the output goes."""

import os
import pty
import re

from project import BROKEN, CLEAN, ENVIRONMENT, ROOT, ProjectTest, upload


class UsageTest(ProjectTest):
    def test_version(self):
        self.assertRegex(self.seep("--version", status=0).stdout, r"^seep \d+\.\d+\.\d+\n$")

    def test_every_option_is_documented(self):
        text = self.seep("--help", status=0).stdout
        self.assertEqual(text, self.seep("check", ".", "--help", status=0).stdout)
        options = set(re.findall(r"--[a-z-]+", text))
        self.assertIn("--max-memory", options)
        self.assertLessEqual(options, set(re.findall(r"--[a-z-]+", (ROOT / "docs/usage.md").read_text())))

    def test_mistakes_are_named(self):
        self.write("a.cu", CLEAN)
        for arguments, message in [
            ("", "no command"),
            ("chek", "did you mean `check`?"),
            ("a.cu", "did you mean `seep check a.cu`?"),
            ("check --formt json", "unknown option `--formt`; did you mean `--format`?"),
            ("check --format markdown", "the choices are text, json, jsonl, sarif, gitlab, html"),
            ("check --format", "--format needs a value"),
            ("check --stats=yes", "--stats takes no value"),
            ("check -Iinclude", "compiler flags go after `--`"),
            ("check -j0", "from 1 to"),
            ("check --timeout 5s", "not `5s`"),
            ("check --max-memory 99999999999999999999", "--max-memory: expected a whole number"),
            ("check --select residue-bufer", "did you mean `residue-buffer`?"),
            ("check --select ,", "expected a rule"),
            ("check --ignore *", "nothing to look for"),
            ("check --config none.yaml", "none.yaml: No such file"),
            ("check -o no/report.txt", "cannot write no/report.txt"),
            ("check -o .", "Is a directory"),
            ("check missing.cu", "missing.cu"),
            ("explain", "takes one rule"),
            ("explain invalid_release", "did you mean `invalid-release`?"),
            ("rules \x1b[2J", "\\x1b[2J"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), message)


class StatusTest(ProjectTest):
    def test_clean(self):
        self.write("a.cu", CLEAN)
        result = self.seep("check", status=0)
        self.assertIn("Clean: no findings in 1 file.", result.stdout)
        self.assertEqual(result.stderr, "")
        self.assertEqual(os.listdir(self.folder), ["a.cu"])

    def test_findings_outrank_gaps(self):
        self.write("a.cu", upload())
        self.write("b.cu", BROKEN)
        self.assertIn("incomplete", self.seep("check", status=1).stdout)
        self.seep("check", "--allow-gaps", status=1)
        self.seep("check", "--exit-zero", status=0)

    def test_gaps(self):
        self.write("a.cu", CLEAN)
        self.write("b.cu", BROKEN)
        text = self.seep("check", status=3).stdout
        self.assertIn("no_such_name", text)
        self.assertNotIn("clean", text.lower())
        self.assertEqual(text, self.seep("check", "--allow-gaps", status=0).stdout)

    def test_nothing_to_check(self):
        self.write("notes.txt", "no code")
        self.assertIn("Nothing to check", self.seep("check", "--allow-gaps", status=3).stdout)
        self.assertFalse(self.report()["summary"]["complete"])

    def test_select_and_ignore(self):
        self.write("a.cu", upload(release=""))
        self.assertEqual(self.rules(), ["residue-buffer", "unreleased-buffer"])
        self.assertEqual(self.rules("--select", "residue-*"), ["residue-buffer"])
        self.assertEqual(self.rules("--ignore=invalid-release,residue-buffer"), ["unreleased-buffer"])
        self.seep("check", "--select", "invalid-release", status=0)

    def test_excluded_header(self):
        self.write("other/upload.h", upload())
        self.write("a.cu", '#include "other/upload.h"\nint main(int, char **words) { upload(words[1]); }\n')
        self.assertEqual(self.rules(), ["residue-buffer"])
        self.assertEqual(self.rules("--exclude", "other"), [])


class OutputTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("a.cu", upload())

    def test_file_is_replaced_whole(self):
        with self.write("report.txt", "old").open() as reader:
            self.assertEqual(self.seep("check", "-o", "report.txt", status=1).stdout, "")
            self.assertEqual(reader.read(), "old")
        self.assertEqual((self.folder / "report.txt").read_text(), self.seep("check").stdout)

    def test_link_is_written_through(self):
        target = self.write("target.txt", "old")
        (self.folder / "link.txt").symlink_to(target)
        self.seep("check", "-o", "link.txt", status=1)
        self.assertIn("error[residue-buffer]", target.read_text())

    def test_full_disk(self):
        with open("/dev/full", "w") as full:
            self.assert_refused(["check", "--exit-zero"], "No space left", stdout=full)

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_refused(["check"], "Broken pipe", stdout=writer)

    def on_terminal(self, stream, **variables):
        master, slave = pty.openpty()
        self.addCleanup(os.close, master)
        self.addCleanup(os.close, slave)
        self.seep("check", env={**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", **variables}, **{stream: slave})
        os.write(slave, b"\0")
        shown = b""
        while not shown.endswith(b"\0"):
            shown += os.read(master, 4096)
        return shown.decode()

    def test_colour_and_progress_need_a_terminal(self):
        self.assertIn("\x1b[1;31merror[residue-buffer]", self.on_terminal("stdout"))
        self.assertNotIn("\x1b", self.on_terminal("stdout", NO_COLOR="1"))
        self.assertIn("Analysing programs: 1 of 1", self.on_terminal("stderr"))
        self.assertNotIn("\x1b", self.seep("check").stdout)

    def test_output_never_varies(self):
        for index in range(3):
            self.write(f"{index}/main.cu", upload() + "int main(int, char **words) { upload(words[1]); }\n")
        cold = self.seep("check", "--format=json", "-j1", "--no-cache", "--stats")
        self.assertRegex(cold.stderr, r"front end: [0-9.]+ s CPU")
        self.assertRegex(cold.stderr, r"analysis: [0-9.]+ s CPU")
        self.assertRegex(cold.stderr, r"peak memory: [1-9][0-9.]* MB")
        for jobs in ("-j4", "-j2"):
            self.assertEqual(self.seep("check", "--format=json", jobs).stdout, cold.stdout)
