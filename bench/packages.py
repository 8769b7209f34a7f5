#!/usr/bin/env python3
"""Compares the CPU time of checking folders of packages with that of only parsing them with tree-sitter.

The peer parses each distinct source file, once. seep runs without its cache. Last, a
small package is packed and checked, for the wall-clock time that a user waits.
"""

import argparse
import hashlib
import io
import json
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from measure import timed, verdict

TARGET_RATIO, TARGET_MEGABYTES, TARGET_MILLISECONDS = 2.5, 2048, 50
LANGUAGES = {**dict.fromkeys([".js", ".mjs", ".cjs", ".jsx"], "javascript"),
             **dict.fromkeys([".ts", ".mts", ".cts"], "typescript"),
             ".tsx": "tsx", ".py": "python", ".rs": "rust", ".go": "go"}
DECLARATIONS = re.compile(r"\.d\.[cm]?ts$")
SMALL_PACKAGE = {
    "package.json": '{"name": "small", "version": "1.0.0", "scripts": {"postinstall": "node index.js"}}',
    "index.js": "const steps = require('./steps');\nmodule.exports = text => steps.step0(text, process.env.PORT);\n",
    "steps.js": "".join(f"exports.step{i} = (a, b) => a.length > {i} ? exports.step{i + 1}(a.slice(1), b) : [a, b];\n"
                        for i in range(100)),
}


def distinct_files(folder: Path) -> list[tuple[str, Path]]:
    """Those that are code by their extension. seep reads archives and other scripts too, which counts against it."""
    files = [(LANGUAGES[path.suffix], path) for path in sorted(folder.rglob("*"))
             if path.suffix in LANGUAGES and not DECLARATIONS.search(path.name) and path.is_file()
             and not path.is_symlink()]
    return list({(language, hashlib.sha256(path.read_bytes()).digest()): (language, path)
                 for language, path in files}.values())


def compare(build: Path, folder: Path, jobs: int) -> bool:
    files = distinct_files(folder)
    lines = "".join(f"{language} {path}\n" for language, path in files)
    parsing = float(subprocess.run([build / "seep-parse-only"], input=lines, stdout=subprocess.PIPE, text=True,
                                   check=True).stdout)
    cpu, result = timed([str(build / "seep"), "check", str(folder), "--no-cache", "--format", "json", "--stats",
                         "-j", str(jobs)])
    if result.returncode not in (0, 1, 3):
        sys.exit(f"seep exited with {result.returncode}: {result.stderr}")
    stats = {name: float(value) for name, value in re.findall(r"^([a-z ]+): ([0-9.]+)", result.stderr, re.MULTILINE)}
    summary = json.loads(result.stdout)["summary"]
    ratio, megabytes = cpu / parsing, stats["peak memory"] + jobs * stats["peak memory of a worker"]
    print(f"{folder}: {summary['packages']} packages, {len(files)} distinct files, "
          f"{sum(path.stat().st_size for _, path in files) / 1e6:.1f} MB; "
          f"{summary['findings']} findings, {summary['gaps']} gaps")
    print(f"  CPU seconds: parsing {parsing:.2f}, seep {cpu:.2f} (front end {stats['front end']:.2f}, "
          f"analysis {stats['analysis']:.2f})")
    print(f"  ratio {ratio:.2f}; the target of {TARGET_RATIO} is {verdict(ratio <= TARGET_RATIO)}")
    print(f"  memory: seep {stats['peak memory']:.0f} MB, a worker {stats['peak memory of a worker']:.0f} MB, together "
          f"at most {megabytes:.0f} MB; the target of {TARGET_MEGABYTES} is {verdict(megabytes < TARGET_MEGABYTES)}")
    return ratio <= TARGET_RATIO and megabytes < TARGET_MEGABYTES


def time_small_package(build: Path) -> bool:
    with tempfile.NamedTemporaryFile(suffix=".tgz") as packed:
        with tarfile.open(packed.name, "w:gz") as archive:
            for name, text in SMALL_PACKAGE.items():
                member = tarfile.TarInfo(f"package/{name}")
                member.size = len(text)
                archive.addfile(member, io.BytesIO(text.encode()))
        times, cpu_times = [], []
        for _ in range(21):
            start = time.perf_counter()
            cpu, result = timed([str(build / "seep"), "check", "--no-cache", packed.name])
            times.append(1000 * (time.perf_counter() - start))
            cpu_times.append(1000 * cpu)
            result.check_returncode()
    median = statistics.median(times)
    print(f"a small package: {median:.0f} ms, with {statistics.median(cpu_times):.0f} ms of CPU; "
          f"the target of {TARGET_MILLISECONDS} is {verdict(median < TARGET_MILLISECONDS)}")
    return median < TARGET_MILLISECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seep", type=Path, help="with seep-parse-only built beside it")
    parser.add_argument("folders", type=Path, nargs="*", help="each is measured by itself")
    parser.add_argument("-j", "--jobs", type=int, default=2)
    options = parser.parse_args()
    build = options.seep.resolve().parent
    are_met = [compare(build, folder, options.jobs) for folder in options.folders]
    return int(not (time_small_package(build) and all(are_met)))


if __name__ == "__main__":
    sys.exit(main())
