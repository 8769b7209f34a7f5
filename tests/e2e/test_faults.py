"""Faults from outside: workers that die, disks that fill, pipes that close, and signals.

Each must end in a gap or an error, and leave behind no process and no file that is partly written.
"""

import fcntl
import json
import os
import re
import resource
import shutil
import signal
import socket
import subprocess
from pathlib import Path

from project import CLEAN, ENVIRONMENT, SEEP, SENDS_JS, ProjectTest, tarred, upload

HARMLESS_JS = "module.exports = 1;\n"
# What each worker is given to read.
INPUTS = {"seep-cuda": ("a.cpp", CLEAN), "seep-parse": ("a.js", HARMLESS_JS),
          "seep-unpack": ("a.tgz", tarred({"a.js": HARMLESS_JS}))}
# The names of the cache's own files: entries, locks, precompiled headers, the tally and built-in headers.
WHOLE_IN_CACHE = re.compile(r"results/[0-9a-f]+|precompiled/[0-9a-f]+\.(pch|lock)|tally|headers/[0-9a-f]+/(.*)")
HEADERS = Path(__file__).resolve().parents[2] / "models/include"


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def file_size_limit(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class FaultTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.temporary, self.cache, self.tree = (self.folder / name for name in ("tmp", "cache", "tree"))
        for folder in (self.temporary, self.cache, self.tree):
            folder.mkdir()
        self.options = {"env": {**ENVIRONMENT, "TMPDIR": str(self.temporary), "XDG_CACHE_HOME": str(self.cache)}}

    def replace_worker(self, name, script):
        """Makes a copy of seep whose worker `name` is a shell script, in which $REAL is the real one."""
        built, copy = Path(SEEP).parent, self.folder / "bin"
        shutil.rmtree(copy, ignore_errors=True)
        self.write(f"bin/{name}", f"#!/bin/sh\nREAL='{built / name}'\n{script}\n").chmod(0o755)
        for other in INPUTS.keys() - {name}:
            (copy / other).symlink_to(built / other)
        self.options["executable"] = shutil.copy(SEEP, copy)

    def tree_now(self):
        return {path.name: path.read_bytes() for path in self.tree.iterdir()}

    def assert_nothing_left(self):
        self.assertEqual(list(self.temporary.iterdir()), [])
        for path in filter(Path.is_file, self.cache.rglob("*")):
            known = WHOLE_IN_CACHE.fullmatch(str(path.relative_to(self.cache / "seep")))
            self.assertTrue(known, path)
            if known[2]:
                self.assertEqual(path.read_bytes(), (HEADERS / known[2]).read_bytes())


class Workers(FaultTest):
    def test_a_death_is_a_gap_that_is_not_kept(self):
        deaths = {"kill -KILL $$": "was killed", "exit 0": "no answer", "echo Alas >&2; exit 7": "status 7: Alas",
                  # The size of an answer and no more, and then a size that no answer has.
                  r"printf '\100\0\0\0\0\0\0\0' >&0; kill -SEGV $$": "crashed", "printf 12345678 >&0": "no answer"}
        for worker, (name, text) in INPUTS.items():
            self.write(f"{worker}/{name}", text)
            self.replace_worker(worker, 'eval "$TROUBLE"; exit')
            for trouble, cause in [*deaths.items(), ('exec "$REAL" "$@"', None)]:
                with self.subTest(worker=worker, trouble=trouble):
                    self.options["env"]["TROUBLE"] = trouble
                    gaps = self.report(worker, status=3 if cause else 0, **self.options)["gaps"]
                    self.assertEqual([(gap["path"], cause in gap["cause"]) for gap in gaps],
                                     [(f"{worker}/{name}", True)] * bool(cause))
                    self.assert_nothing_left()

    def test_fix_writes_nothing_that_a_worker_did_not_live_to_confirm(self):
        self.write("tree/a.cpp", upload())
        before = self.tree_now()
        self.replace_worker("seep-cuda", 'mkdir "$0.once" || kill -KILL $$\nexec "$REAL" "$@"')
        self.assertIn("not fixed", self.seep("fix", "tree", status=1, **self.options).stdout)
        self.assertEqual(self.tree_now(), before)
        self.assertIn("1 gap", self.seep("fix", "tree", "--no-cache", status=3, **self.options).stdout)
        self.assert_nothing_left()

    def test_they_inherit_no_descriptor(self):
        for worker, (name, text) in INPUTS.items():
            with self.subTest(worker), open(self.write(f"{worker}/{name}", text)) as private:
                self.replace_worker(worker, f'ls -l /proc/$$/fd/ > {self.folder}/seen\nexec "$REAL" "$@"')
                self.seep("check", worker, status=0, pass_fds=[private.fileno()], **self.options)
                seen = (self.folder / "seen").read_text()
                self.assertEqual(seen.count("socket:"), 1)
                self.assertNotIn(name, seen)

    def test_they_are_confined_before_they_read(self):
        def filters(process):
            return int(re.search(r"Seccomp_filters:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1])

        for worker in INPUTS:
            ours, theirs = socket.socketpair()
            with self.subTest(worker), theirs, subprocess.Popen([Path(SEEP).with_name(worker), "0", "0"],
                                                                stdin=theirs) as process, ours:
                self.wait_for(lambda: filters(process.pid) > filters(os.getpid()))


class FullDisk(FaultTest):
    def test_check_is_whole_or_says_that_it_is_not(self):
        # Nothing calls the function, so it is compiled only from an edited copy, which the comment makes large.
        source = upload().replace("void upload", "static void upload") + "// Padding.\n" * 30000
        self.write_all({"a.cpp": source, "a.js": SENDS_JS}, "tree")
        for size, status in ((0, 2), (300_000, 1)):
            result = self.seep("check", "tree", "--format", "json", status=status, preexec_fn=file_size_limit(size),
                               **self.options)
            self.assertRegex(result.stderr or json.loads(result.stdout)["gaps"][0]["cause"], "too large|no room")
            self.assert_nothing_left()
        self.assertEqual(self.rules("tree", **self.options), ["exfiltration", "residue-buffer"])

    def test_no_room_for_a_precompiled_header(self):
        self.write("tree/a.cu", CLEAN)
        gap, = self.report("tree", status=3, preexec_fn=file_size_limit(300_000), **self.options)["gaps"]
        self.assertIn("no room", gap["cause"])
        self.assert_nothing_left()

    def test_a_cache_with_no_room_changes_nothing(self):
        self.write("tree/a.js", SENDS_JS)
        whole = self.report("tree", "--no-cache", **self.options)
        self.assertEqual(self.report("tree", preexec_fn=file_size_limit(50), **self.options), whole)
        self.assert_nothing_left()
        self.assertEqual(self.report("tree", **self.options), whole)

    def test_a_report_is_replaced_whole(self):
        self.write("a.js", SENDS_JS)
        self.write("tree/report", "old")
        (self.tree / "link").symlink_to("report")
        for name in ("report", "link", "new"):
            self.assert_refused(["check", "a.js", "-o", f"tree/{name}"], "too large", preexec_fn=file_size_limit(50),
                                **self.options)
            self.assertEqual(self.tree_now(), {"report": b"old", "link": b"old"})

    def test_fix_changes_every_file_or_none(self):
        self.write_all({"a.cpp": upload(), "b.cpp": upload(function="other") + "// Padding.\n" * 30000}, "tree")
        before = self.tree_now()
        self.seep("fix", "--diff", "tree", status=0, **self.options)  # The cache then has all that the next run needs.
        self.assert_refused(["fix", "tree"], "b.cpp: File too large", preexec_fn=file_size_limit(300_000),
                            **self.options)
        self.assertEqual(self.tree_now(), before)
        self.assert_nothing_left()

    def test_output_that_does_not_arrive_is_an_error(self):
        self.write("tree/a.cpp", upload())
        reader, writer = os.pipe()
        os.close(reader)
        with open("/dev/full", "w") as full, open(writer, "w") as closed:
            for output, cause in ((full, "No space left"), (closed, "Broken pipe")):
                for command in (["check", "--exit-zero"], ["fix", "--diff"]):
                    self.assert_refused([*command, "tree"], cause, stdout=output, **self.options)
        self.assert_nothing_left()


class Signals(FaultTest):
    def test_no_worker_outlives_seep(self):
        for worker, command, number in (("seep-cuda", "check", signal.SIGINT), ("seep-cuda", "fix", signal.SIGTERM),
                                        ("seep-cuda", "check", signal.SIGKILL), ("seep-parse", "check", signal.SIGHUP),
                                        ("seep-unpack", "check", signal.SIGINT)):
            with self.subTest(worker=worker, signal=number):
                name, text = INPUTS[worker]
                self.write(f"{worker}/{name}", text)
                processes = self.write("processes", "")
                self.replace_worker(worker, f"head -c 1 >&2; sleep 600 & echo $$ $! > {processes}; wait")
                with subprocess.Popen([SEEP, command, worker], cwd=self.folder, stdout=subprocess.PIPE,
                                      preexec_fn=heed_interruptions, start_new_session=True, **self.options) as run:
                    self.wait_for(processes.read_text)
                    os.killpg(run.pid, number)
                    self.assertEqual((run.stdout.read(), run.wait()), (b"", -number))
                self.wait_for(lambda: not any(map(is_running, processes.read_text().split())))
                if number == signal.SIGKILL:
                    self.wait_for(lambda: not list(self.temporary.iterdir()))
                self.assert_nothing_left()

    def end_at_first_file(self, folder, number, *arguments):
        """Has the kernel send seep a signal at the moment when a file appears in `folder`."""
        folder.mkdir(parents=True, exist_ok=True)
        watched = os.open(folder, os.O_RDONLY)
        self.addCleanup(os.close, watched)

        def watch():
            heed_interruptions()
            fcntl.fcntl(watched, fcntl.F_SETSIG, number)
            fcntl.fcntl(watched, fcntl.F_NOTIFY, fcntl.DN_CREATE)

        try:
            self.seep(*arguments, status=-number, preexec_fn=watch, pass_fds=[watched], **self.options)
        except subprocess.SubprocessError:
            self.skipTest("this kernel does not watch folders with signals")

    def test_fix_finishes_the_files_that_it_has_begun(self):
        self.write_all({"a.cpp": upload(), "b.cpp": upload(function="other")}, "tree")
        self.end_at_first_file(self.tree, signal.SIGINT, "fix", "tree")
        self.assertEqual({name: b"cudaMemset" in text for name, text in self.tree_now().items()},
                         {"a.cpp": True, "b.cpp": True})
        self.assert_nothing_left()

    def test_a_report_that_is_begun_is_finished(self):
        self.write("a.js", SENDS_JS)
        self.end_at_first_file(self.tree, signal.SIGINT, "check", "a.js", "--format", "json", "-o", "tree/report")
        self.assertEqual([len(json.loads(text)["findings"]) for text in self.tree_now().values()], [1])

    def test_the_cache_holds_only_whole_files(self):
        self.write("tree/a.cpp", upload())
        self.end_at_first_file(self.cache / "seep/results", signal.SIGKILL, "check", "tree")
        self.wait_for(lambda: not list(self.temporary.iterdir()))
        self.assert_nothing_left()
        self.assertEqual(self.rules("tree", **self.options), ["residue-buffer"])


def heed_interruptions():
    """Tests that run in the background come with these ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
