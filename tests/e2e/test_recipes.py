"""The recipes of docs/ci.md, taken from that page and run."""

import json
import os
import re
import shutil
import subprocess
import unittest

from project import CLEAN, ENVIRONMENT, ROOT, SEEP, SENDS_JS, ProjectTest, upload

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]


def recipe(heading):
    """The first block of code under a heading."""
    return re.search(rf"(?s)## {heading}\n.*?```\w+\n(.*?)```", (ROOT / "docs/ci.md").read_text())[1]


class RecipeTest(ProjectTest):
    def run_in(self, folder, *command, status=0):
        environment = {**ENVIRONMENT, "PATH": os.pathsep.join([os.path.dirname(SEEP), os.environ["PATH"]]),
                       "PRE_COMMIT_HOME": str(self.folder / "pre-commit")}
        result = subprocess.run(command, cwd=self.folder / folder, env=environment, text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def run_job(self, text, report_key):
        """Runs a job's commands on a fault, which only the last may fail on, and returns the report that it uploads."""
        self.write("a.js", SENDS_JS)
        *first, last = re.findall(r"- (?:run: )?(seep .*)", text)
        self.run_in(".", "sh", "-ec", "\n".join(first))
        self.assertIn("error[exfiltration]", self.run_in(".", "sh", "-c", last, status=1))
        return json.loads((self.folder / re.search(rf"{report_key}: ([\w.-]+)", text)[1]).read_text())

    def commit(self, folder):
        for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
            self.run_in(folder, *GIT, *arguments)

    def test_baseline(self):
        self.write("a.js", SENDS_JS)
        self.assertIn("1 accepted", self.run_in(".", "sh", "-ec", recipe("Baselines")))

    def test_github(self):
        [result] = self.run_job(recipe("GitHub code scanning"), "sarif_file")["runs"][0]["results"]
        self.assertEqual(result["partialFingerprints"], {"seep/v1": self.report()["findings"][0]["fingerprint"]})

    def test_gitlab(self):
        self.write_all({"b.py": "def (\n", "c.py": "x = 1  # seep: ignore[xss]\n"})
        issues = self.run_job(recipe("GitLab"), "codequality")
        [finding] = self.report()["findings"]
        self.assertEqual(issues[0], {"description": finding["message"], "check_name": "exfiltration",
                                     "fingerprint": finding["fingerprint"], "severity": "critical",
                                     "location": {"path": "a.js", "lines": {"begin": 2}}})
        self.assertEqual([(each["check_name"], each["severity"], each["location"]["path"]) for each in issues[1:]],
                         [("gap", "minor", "b.py"), ("unused-suppression", "info", "c.py")])
        self.assertEqual(len({each["fingerprint"] for each in issues}), 3)

    def test_cmake(self):
        self.write("my project/a.c", f"#if BITS == 256\n{upload()}#endif\n".replace("&buffer", "(void **)&buffer"))
        self.write("my project/CMakeLists.txt",
                   f"cmake_minimum_required(VERSION 3.18)\nproject(a C)\n{recipe('CMake')}add_library(a a.c)\n"
                   'math(EXPR bits "8 * 32")\ntarget_compile_definitions(a PRIVATE BITS=${bits})\n')
        self.run_in(".", "cmake", "-G", "Ninja", "-S", "my project", "-B", "out")
        self.assertIn("--> a.c:8", self.run_in(".", "cmake", "--build", "out", "--target", "seep", status=1))

    @unittest.skipUnless(shutil.which("pre-commit"), "`make test` installs pre-commit")
    def test_pre_commit_finds_what_a_header_does_to_its_includer(self):
        self.write("hooks/.pre-commit-hooks.yaml", (ROOT / ".pre-commit-hooks.yaml").read_text())
        self.commit("hooks")
        config = recipe("pre-commit").replace("https://git.example/seep", str(self.folder / "hooks"))
        revision = self.run_in("hooks", "git", "rev-parse", "HEAD").strip()
        self.write_all({".pre-commit-config.yaml": config.replace("REVISION", revision), "size.h": "#define WIPED 32\n",
                        "a.cu": '#include "size.h"\n' + CLEAN.replace("0, 32", "0, WIPED"), "README": ""}, "work")
        self.commit("work")
        self.assertIn("Passed", self.run_in("work", "pre-commit", "run", "--files", "size.h"))
        self.write("work/size.h", "#define WIPED 8\n")
        self.run_in("work", "git", "add", "size.h")
        self.assertIn("--> a.cu:8", self.run_in("work", "pre-commit", "run", status=1))
        self.assertIn("Skipped", self.run_in("work", "pre-commit", "run", "--files", "README"))
