"""An installation: what is in it, that it needs nothing of the checkout, and that it can be taken away again."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from project import ENVIRONMENT, ROOT, SEEP, SENDS_JS, ProjectTest, manifest, tarred, upload

BUILD = Path(SEEP).parent


def output(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", **options)


def install(prefix, **environment):
    output(ROOT / "packaging/install.sh", BUILD, prefix, env={**os.environ, **environment})


class InstalledTest(ProjectTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name) / "Ann's tools #2"
        cls.library = cls.prefix / "lib/libseep.so"
        install(cls.prefix)

    def faults_found_by(self, *program):
        self.write("code/upload.cu", upload())
        self.write("code/a.tgz", tarred({"package/package.json": manifest("a"), "package/index.js": SENDS_JS}))
        result = subprocess.run([*program, "code/upload.cu", "code/a.tgz"], cwd=self.folder, env=ENVIRONMENT,
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (1, ""))
        return set(re.findall("residue-buffer|exfiltration", result.stdout))

    def test_the_command_works_through_a_link(self):
        (self.folder / "link").symlink_to(self.prefix / "bin/seep")
        self.assertEqual(self.faults_found_by("./link", "check"), {"residue-buffer", "exfiltration"})

    def test_a_program_builds_through_pkg_config(self):
        flags = output("pkg-config", "--cflags", "--libs", "seep",
                       env={**os.environ, "PKG_CONFIG_PATH": str(self.prefix / "lib/pkgconfig")})
        for compiler in ["c++", "-xc++"], ["cc", "-std=c99"]:
            output(*compiler, "-Wall", "-Wextra", "-pedantic", "-Werror", ROOT / "examples/library/findings.c",
                   *shlex.split(flags), cwd=self.folder)
        self.assertEqual(self.faults_found_by("./a.out"), {"residue-buffer", "exfiltration"})

    def test_a_host_may_load_it_by_a_relative_path_then_move_and_fork(self):
        self.write("upload.cpp", upload())
        host = """
import ctypes, os, signal, sys
seep = ctypes.CDLL("lib/libseep.so")
seep.seep_check.restype = ctypes.c_void_p
check = lambda: seep.seep_report_finding_count(ctypes.c_void_p(seep.seep_check(None, None)))
os.chdir(sys.argv[1])
print(check(), len(os.listdir("/proc/self/task")), flush=True)
if os.fork():
    os.wait()
else:
    signal.alarm(60)
    print(check())
"""
        self.assertEqual(output(sys.executable, "-c", host, self.folder, cwd=self.prefix, env=ENVIRONMENT), "1 1\n1\n")

    def test_nothing_is_loaded_from_the_checkout(self):
        for program in [self.prefix / "bin/seep", *self.prefix.glob("libexec/seep/*"), *self.prefix.rglob("*.so")]:
            self.assertNotIn(str(ROOT), output("readelf", "--dynamic", program))

    def test_the_library_exports_its_header_and_no_more(self):
        declared = re.findall(r"^\w.*?\b(seep_\w+)\(", (self.prefix / "include/seep.h").read_text(), re.M)
        self.assertEqual(output("nm", "-Dj", "--defined-only", self.library).split(), sorted(declared))

    def test_the_library_neither_prints_nor_exits(self):
        used = set(output("nm", "-Dju", "--without-symbol-versions", self.library).split())
        self.assertIn("g_free", used)
        self.assertFalse(used & {"exit", "_exit", "stdout", "stderr", "printf", "puts", "perror", "g_print",
                                 "g_printerr", "signal", "sigaction", "chdir", "setenv", "setlocale", "umask"})

    def test_the_library_has_no_variables(self):
        writable = re.findall(r" O \.t?(?:data|bss)\s+\w+\s+(?:\.hidden )?(\S+)", output("objdump", "-t", self.library))
        of_the_compiler = {"completed.0", "__dso_handle", "__TMC_END__", "__cpu_model", "__cpu_features2"}
        self.assertTrue(writable)
        self.assertEqual(set(writable) - of_the_compiler, set())

    def test_the_man_page_has_every_option_and_rule(self):
        page = (self.prefix / "share/man/man1/seep.1").read_text().replace("\\-", "-")
        helps = "".join(self.seep(command, "--help").stdout for command in ("check", "fix", "probe", "reach", "merge"))
        for name in re.findall(r"--[a-z-]+(?=.*  )", helps) + re.findall(r"^\S+", self.seep("rules").stdout, re.M):
            self.assertIn(name, page)

    def test_bash_completes(self):
        def offered(*words):
            script = 'source "$0"; COMP_WORDS=("$@"); _seep seep "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
            return output("bash", "-c", script, self.prefix / "share/bash-completion/completions/seep", "seep",
                          *words).split()

        self.assertEqual(offered("ch"), ["check"])
        self.assertEqual(offered("check", "--form"), ["--format"])
        self.assertEqual(offered("check", "--format", "js"), ["json", "jsonl"])
        self.assertEqual(offered("fix", "--di"), ["--diff"])
        self.assertEqual(offered("explain", "stale-"), ["stale-buffer", "stale-shared"])
        self.assertEqual(offered("check", "sr"), [])


class StagingTest(ProjectTest):
    def test_uninstall_leaves_only_what_was_there(self):
        other = self.write("usr/bin/other", "")
        install("/usr", DESTDIR=str(self.folder))
        for name in ("lib/seep/seep-pass.so", "lib/libseep-scrub.a", "include/seep_scrub.h",
                     "share/zsh/vendor-completions/_seep", "share/fish/vendor_completions.d/seep.fish"):
            self.assertTrue((self.folder / "usr" / name).is_file(), name)
        self.assertIn("prefix=/usr\n", (self.folder / "usr/lib/pkgconfig/seep.pc").read_text())
        output("make", "-C", ROOT, "uninstall", f"DESTDIR={self.folder}", "PREFIX=/usr")
        self.assertEqual([path for path in self.folder.rglob("*") if not path.is_dir() or "seep" in path.name], [other])
