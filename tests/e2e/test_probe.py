"""`seep probe` on stand-in CUDA drivers (tests/probe/gpu.h describes them), and on Mesa's software Vulkan device."""

import json
import os
import pty
import re
import time
import unittest
from pathlib import Path

from project import ENVIRONMENT, IS_SANITIZED, ROOT, SEEP, ProjectTest

DRIVERS = Path(SEEP).parent / "tests/drivers"
MEMORIES = ["global", "shared", "local", "register", "pool", "pinned"]
BOUNDARIES = ["kernel", "context", "live-process", "exited-process"]
TESTS = [f"{memory}/{boundary}" for memory in MEMORIES for boundary in BOUNDARIES]
LAVAPIPE = sorted(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"))
HAS_VALIDATION = Path("/usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json").exists()
HELD = {"present": "passed", "wiped": "passed"}


def by_name(device):
    return {f"{test['memory']}/{test['boundary']}": test for test in device["tests"]}


def with_verdict(tests, verdict):
    return [name for name, test in tests.items() if test["verdict"] == verdict]


class StandInTest(ProjectTest):
    def probe(self, *arguments, leaks="", traits="", fault="", driver="new", vulkan="none.json", **options):
        """Runs on a fresh stand-in, which must see no misuse."""
        for name in ("memory", "calls"):
            (self.folder / name).unlink(missing_ok=True)
        environment = dict(ENVIRONMENT, LD_LIBRARY_PATH=str(DRIVERS / driver), VK_ICD_FILENAMES=str(vulkan),
                           STANDIN_FOLDER=str(self.folder), STANDIN_LEAKS=leaks, STANDIN_TRAITS=traits,
                           STANDIN_FAULT=str(fault), TERM="xterm")
        try:
            return self.seep("probe", "--rounds", "1", *arguments, env=environment, **options)
        finally:
            misuse = self.folder / "misuse"
            self.assertEqual(misuse.read_text() if misuse.exists() else "", "")

    def document(self, *arguments, **options):
        return json.loads(self.probe("--format", "json", *arguments, **options).stdout)

    def results(self, *arguments, **options):
        device, = self.document("--api", "cuda", *arguments, **options)["devices"]
        return by_name(device)

    def calls(self):
        return (self.folder / "calls").read_text().split()


class VerdictTest(StandInTest):
    def test_a_driver_that_clears(self):
        report = self.document(status=0)
        device, = report["devices"]
        self.assertEqual((report["version"], device["name"], device["driver"], device["api"]),
                         (1, "Stand-in", "100.2.3, CUDA 12.4", "cuda"))
        self.assertEqual(with_verdict(by_name(device), "none-seen"), TESTS)
        for test in device["tests"]:
            self.assertEqual((test["hits"], test["share"], test["controls"], test["reason"]), (0, 0, HELD, None))
            self.assertEqual(test["trials"], 5 if test["boundary"] in ("kernel", "live-process") else 1)
        self.assertEqual([absent["api"] for absent in report["absent"]], ["vulkan"])

    def test_a_driver_that_leaks(self):
        tests = self.results("--rounds", "2", leaks="*", status=1)
        self.assertEqual(with_verdict(tests, "residue"), TESTS)
        for test in tests.values():
            self.assertEqual((test["hits"], test["share"], test["controls"]), (test["trials"], 1, HELD))

    def test_each_leak_is_named_rightly(self):
        # In each run every memory leaks across one boundary, and no two runs are alike for any memory.
        for shift in range(1 if IS_SANITIZED else len(BOUNDARIES)):
            leaks = [f"{memory}/{BOUNDARIES[(row + shift) % 4]}" for row, memory in enumerate(MEMORIES)]
            with self.subTest(leaks):
                tests = self.results(leaks=" ".join(leaks), status=1)
                self.assertEqual(with_verdict(tests, "residue"), leaks)
                self.assertEqual(len(with_verdict(tests, "none-seen")), len(TESTS) - len(leaks))

    def test_spills_count_as_local_memory(self):
        tests = self.results("--memory", "local,register", "--rounds", "2", leaks="spill/*", status=1)
        self.assertEqual([2 * test["hits"] / test["trials"] for test in tests.values()], [1] * 4 + [0] * 4)

    def test_a_failed_control_makes_any_result_inconclusive(self):
        for trait, controls in (("blind", {"present": "failed", "wiped": "passed"}),
                                ("no-wipe", {"present": "not-run", "wiped": "failed"}),
                                ("cached-wipe", {"present": "not-run", "wiped": "failed"})):
            with self.subTest(trait):
                tests = self.results(leaks="*", traits=trait, status=3)
                self.assertEqual(with_verdict(tests, "inconclusive"), TESTS)
                for test in tests.values():
                    self.assertEqual(test["controls"], controls)
                    self.assertIn("a control failed", test["reason"])

    def test_registers_that_were_spilled_are_not_tested(self):
        tests = self.results("--boundary", "kernel", traits="cramped", status=3)
        self.assertEqual(with_verdict(tests, "inconclusive"), ["register/kernel"])

    def test_residue_outranks_inconclusive(self):
        tests = self.results("--boundary", "kernel", leaks="shared/*", traits="full", status=1)
        self.assertEqual(with_verdict(tests, "inconclusive"), ["global/kernel", "pool/kernel", "pinned/kernel"])
        self.assertEqual(tests["global/kernel"]["reason"], "only 4 KiB of the device's memory are free")

    def test_an_old_driver_has_no_pools(self):
        tests = self.results("--memory", "pool,pinned", driver="old", status=0)
        self.assertEqual(with_verdict(tests, "unsupported"), [f"pool/{boundary}" for boundary in BOUNDARIES])

    def test_an_exclusive_device(self):
        tests = self.results("--memory", "global", leaks="*", traits="exclusive", status=1)
        self.assertEqual([test["verdict"] for test in tests.values()], ["residue", "residue", "unsupported", "residue"])
        device, = self.document("--memory", "global", leaks="*", traits="exclusive mps")["devices"]
        self.assertEqual(len(with_verdict(by_name(device), "residue")), 4)
        self.assertIn("MPS", device["driver"])


class FailureTest(StandInTest):
    def assert_each_call_may_fail(self, memory, boundary):
        """Fails one call in each run. Of the trials, which are alike, it takes the first two and the last."""
        arguments = ("--api", "cuda", "--format", "json", "--memory", memory, "--boundary", boundary)
        self.probe(*arguments, status=0)
        calls = self.calls()
        listing = calls.index("cuInit", 1)
        last_count = max(number for number, call in enumerate(calls) if call == "cuMemcpyDtoH_v2")
        cleaning = last_count + calls[last_count:].index("cuCtxDestroy_v2") - 2
        launches = [number for number, call in enumerate(calls) if call == "cuModuleGetFunction"]
        alike = range(launches[3], launches[-1]) if len(launches) > 4 else ()
        numbers = [number for number in range(len(calls)) if number not in alike]
        for number in numbers[::13 if IS_SANITIZED else 1]:
            with self.subTest(memory=memory, boundary=boundary, number=number, call=calls[number]):
                status = 2 if number < listing else 3 if number < cleaning else 0
                result = self.probe(*arguments, fault=number + 1, status=status)
                if status:
                    self.assertIn(f"{calls[number]} failed with CUDA_ERROR_UNKNOWN", result.stdout + result.stderr)
        return set(calls)

    def test_each_call_fails_in_turn(self):
        failed = set()
        for memory, boundary in (("global", "context"), ("shared", "live-process"), ("local", "exited-process"),
                                 ("register", "kernel"), ("pool", "exited-process"), ("pinned", "context")):
            failed |= self.assert_each_call_may_fail(memory, boundary)
        declared = re.findall(r"ROW\((cu\w+),", (ROOT / "src/probe/cuda/driver.h").read_text())
        self.assertCountEqual(failed | {"cuGetErrorName"}, declared)

    def test_a_broken_driver_costs_only_its_tests(self):
        for trait, reason in (("", "cuMemHostAlloc failed with CUDA_ERROR_UNKNOWN"),
                              ("nameless", "cuMemHostAlloc failed with error 999"),
                              ("crash", "the driver crashed (Aborted)"),
                              ("quit", "the driver ended the process with status 7")):
            with self.subTest(trait):
                tests = self.results("--memory", "shared,pinned", fault="cuMemHostAlloc", traits=trait, status=3)
                self.assertEqual([test["reason"] for test in tests.values()], [None] * 4 + [reason] * 4)
                self.assertEqual(len(with_verdict(tests, "none-seen")), 4)

    def test_a_late_failure_leaves_residue_standing_but_not_its_absence(self):
        arguments = ("--memory", "shared", "--boundary", "kernel")
        self.results(*arguments)
        last_launch = max(number for number, call in enumerate(self.calls(), 1) if call == "cuLaunchKernel")
        for leaks, verdict in (("*", "residue"), ("", "inconclusive")):
            test, = self.results(*arguments, leaks=leaks, fault=last_launch).values()
            self.assertEqual((test["verdict"], test["trials"]), (verdict, 4))

    def test_a_hung_driver_is_ended(self):
        start = time.monotonic()
        tests = self.results("--timeout", "2", fault="cuLaunchKernel", traits="hang", status=3)
        self.assertLess(time.monotonic() - start, 15)  # Less than a driver is given to answer.
        self.assertEqual({test["reason"] for test in tests.values()}, {"time ran out; raise --timeout"})

    def test_the_end_of_the_time_only_means_fewer_trials(self):
        test, = self.results("--memory", "shared", "--boundary", "context", "--rounds", "10000", "--timeout", "2",
                             traits="slow", status=0).values()
        self.assertIn(test["trials"], range(1, 20))

    def test_no_device(self):
        message = self.probe(traits="empty", status=2).stderr
        self.assertRegex(message, "^seep: error: no device to probe. CUDA: NVIDIA's driver finds no GPU; Vulkan: .+\n$")
        self.write("broken/libcuda.so.1", "not a library")
        self.assertIn("could not be loaded", self.probe(driver=self.folder / "broken", status=2).stderr)


class CommandTest(StandInTest):
    def test_the_table_and_its_meaning(self):
        text = self.probe("--api", "cuda", "--memory", "global,shared,pool", driver="old",
                          leaks="*/kernel shared/live-process", status=1).stdout
        self.assertEqual(text.splitlines()[:7], [
            "Device 0: Stand-in, through CUDA; driver 100.2.3, CUDA 12.4",
            "",
            "            same process:     same process:     other process:    other process:",
            "  memory    next kernel       next context      writer alive      writer exited",
            "  global    residue 5/5       none-seen 0/1     none-seen 0/5     none-seen 0/1",
            "  shared    residue 5/5       none-seen 0/1     residue 5/5       none-seen 0/1",
            "  pool      unsupported       unsupported       unsupported       unsupported"])
        self.assertIn("serious: another process read what was left in shared memory.", text)
        self.assertIn("expected: the same process read what it had left in global and shared memory", text)
        self.assertIn("unsupported: the device or its driver does not have this memory (pool/kernel,", text)
        self.assertIn("Tests: 3 residue, 5 none-seen, 0 inconclusive, 4 unsupported.", text)
        self.assertNotIn("serious", self.probe("--memory", "shared", leaks="*/kernel */context", status=1).stdout)

    def test_what_a_driver_says_stays_text(self):
        quick = ("--memory", "shared", "--boundary", "kernel")
        result = self.probe(*quick, traits="odd-name chatty")
        self.assertIn("Device 0: Stand-in \\x1b[2J\ufffd,", result.stdout)
        self.assertNotIn("a word from the driver", result.stdout + result.stderr)
        result = self.probe(*quick, "--verbose", "--format=json", traits="odd-name chatty")
        self.assertEqual(json.loads(result.stdout)["devices"][0]["name"], "Stand-in \x1b[2J\ufffd")
        self.assertIn("a word from the driver", result.stderr)

    def test_one_of_a_kind_is_tested(self):
        for chosen, tested in (((), 0), (("--device", "1"), 1)):
            report = self.document("--memory", "shared", *chosen, traits="twins")
            self.assertEqual([[device["number"] for device in report[part]] for part in ("devices", "untested")],
                             [[tested], [1 - tested]])
        self.assertIn("--device 1 tests it", self.probe("--memory", "shared", traits="twins").stdout)
        self.assertEqual(self.probe("--list", "--api", "cuda", traits="twins", status=0).stdout.count("Stand-in"), 2)
        self.assertNotIn("cuCtxCreate_v2", self.calls())

    @unittest.skipUnless(LAVAPIPE, "lavapipe is not installed")
    def test_a_software_device_gives_way_to_a_gpu(self):
        report = self.document("--memory", "shared", vulkan=LAVAPIPE[0], status=0)
        self.assertEqual([(device["api"], device["software"]) for device in report["untested"]], [("vulkan", True)])

    def test_progress_goes_only_to_a_terminal(self):
        quick = ("--memory", "shared", "--boundary", "kernel", "-o", "réport.txt")
        result = self.probe(*quick)
        self.assertEqual(result.stdout + result.stderr, "")
        self.assertIn("none-seen 0/5", (self.folder / "réport.txt").read_text())
        reader, writer = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        self.probe(*quick, stderr=writer)
        shown = b""
        while b"Probing" not in shown or not shown.endswith(b"\x1b[K"):
            shown += os.read(reader, 4096)
        self.assertIn(b"Probing device 0, round 1 of 1: shared/kernel", shown)

    def test_help_has_the_options_and_their_values(self):
        text = self.probe("--help", status=0).stdout
        manual = (ROOT / "docs/probe.md").read_text()
        self.assertEqual(set(re.findall(r"--[a-z]+", text)) - {"--help", "--output"},
                         set(re.findall(r"`(--[a-z]+)", manual)))
        self.assertIn(",".join(MEMORIES), text)
        self.assertIn(",".join(BOUNDARIES), text)

    def test_refusals(self):
        for arguments, message in ((["here"], "takes only options"), (["--fast"], "--fast"),
                                   (["--format", "sarif"], "unknown format"), (["--memory", "sharde"], "`shared`"),
                                   (["--memory", ""], "empty"), (["--boundary", "kernel,"], "unknown boundary"),
                                   (["--api", "opencl"], "unknown api"), (["--rounds", "0"], "from 1 to"),
                                   (["--timeout", "1e3"], "whole number"), (["--device", "1"], "no device 1"),
                                   (["--api", "vulkan", "--memory", "pool"], "vulkan has no pool memory"),
                                   (["-o", "no/such/file"], "no/such")):
            with self.subTest(arguments):
                result = self.probe(*arguments, status=2)
                self.assertIn(message, result.stderr)
                self.assertEqual(result.stdout, "")


@unittest.skipUnless(LAVAPIPE, "lavapipe is not installed")
class LavapipeTest(ProjectTest):
    def probe(self, *arguments, **variables):
        environment = dict(ENVIRONMENT, VK_ICD_FILENAMES=str(LAVAPIPE[0]), LP_NUM_THREADS="1", **variables)
        return self.seep("probe", "--api", "vulkan", "--rounds", "1", *arguments, env=environment)

    def test_residue_is_seen_and_the_controls_hold(self):
        result = self.probe("--format", "json")
        device, = json.loads(result.stdout)["devices"]
        tests = by_name(device)
        self.assertEqual({name: test["controls"] for name, test in tests.items()}, dict.fromkeys(TESTS[:16], HELD))
        # Its memory is that of the process, which Linux clears for the next one.
        self.assertEqual([name for name in with_verdict(tests, "residue") if name.endswith("-process")], [])
        if not IS_SANITIZED:  # ASan does not hand out freed memory again so soon.
            self.assertEqual([tests[name]["verdict"] for name in ("global/kernel", "shared/kernel")], ["residue"] * 2)
            self.assertEqual(result.returncode, 1)

    @unittest.skipUnless(HAS_VALIDATION, "Vulkan's validation layer is not installed")
    @unittest.skipIf(IS_SANITIZED, "the plain build makes the same calls")
    def test_vulkan_is_used_validly(self):
        result = self.probe("--boundary", "kernel", "--verbose", VK_INSTANCE_LAYERS="VK_LAYER_KHRONOS_validation",
                            VK_LAYER_ENABLES="VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
                            VK_LOADER_DEBUG="layer")
        self.assertIn("VK_LAYER_KHRONOS_validation", result.stderr)
        self.assertNotRegex(result.stderr, "Validation (Error|Warning)")
        self.assertIn("0 inconclusive", result.stdout)
