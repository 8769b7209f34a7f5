#!/usr/bin/env python3
"""Compares the CPU time of a second check of an unchanged project with that of the first, and their output.

The first check finds CUDA's precompiled headers ready, so only what is kept about the project counts. With no folders,
it takes a spread of the labelled CUDA cases, and some packages of Python's standard library.
"""

import argparse
import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

from measure import timed, verdict

TARGET = 20
CASES = Path(__file__).resolve().parents[1] / "tests/cases/gpu"
PROGRAM_COUNT = 16
PYTHON_PACKAGES = ["asyncio", "email", "http", "importlib", "json", "logging", "multiprocessing", "urllib", "xml"]


def default_projects(scratch: Path) -> list[Path]:
    programs, packages = scratch / "cuda-cases", scratch / "python-library"
    programs.mkdir()
    cases = sorted(CASES.glob("*/*.cu"))
    for case in cases[::len(cases) // PROGRAM_COUNT][:PROGRAM_COUNT]:
        shutil.copy(case, programs / f"{case.parent.name}-{case.name}")
    for name in PYTHON_PACKAGES:
        shutil.copytree(Path(sysconfig.get_path("stdlib"), name), packages / name,
                        ignore=shutil.ignore_patterns("__pycache__"))
    return [programs, packages]


def run(seep: Path, folder: Path, form: str) -> tuple[float, str]:
    cpu, result = timed([str(seep.resolve()), "check", "--exit-zero", "--format", form, str(folder)])
    if result.returncode:
        sys.exit(f"seep exited with {result.returncode}: {result.stderr}")
    return cpu, result.stdout


def compare(seep: Path, folder: Path, form: str, cache: Path) -> bool:
    headers = cache / "seep/precompiled"
    for _ in range(2):  # Again if headers had to be precompiled.
        shutil.rmtree(cache / "seep/results", ignore_errors=True)
        ready = set(headers.glob("*"))
        cold, expected = run(seep, folder, form)
        if ready == set(headers.glob("*")):
            break
    seconds, outputs = zip(*(run(seep, folder, form) for _ in range(3)))
    warm = sorted(seconds)[1]
    is_same = set(outputs) == {expected}
    print(f"{folder.name:24}{form:7}{cold:9.3f}{warm:9.3f}{cold / warm:7.1f}  {'same' if is_same else 'DIFFERS'}",
          flush=True)
    return is_same and cold >= TARGET * warm


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seep", type=Path)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--formats", default="text,sarif", help="with commas; SARIF and HTML also search for fixes")
    options = parser.parse_args()
    print(f"{'CPU seconds':31}{'first':>9}{'second':>9}{'ratio':>7}  output")
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "cache")
        os.environ["XDG_CACHE_HOME"] = str(cache)
        are_met = [compare(options.seep, folder, form, cache)
                   for folder in options.folders or default_projects(Path(scratch))
                   for form in options.formats.split(",")]
    print(f"The target of {TARGET} times as fast, with the same output, is {verdict(all(are_met))}")
    return int(not all(are_met))


if __name__ == "__main__":
    sys.exit(main())
