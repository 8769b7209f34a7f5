#!/usr/bin/env python3
"""The AES case study: finds the faults of examples/aes, shows them in a run, fixes a copy, and runs that.

Exits with 0 if the fixed copy checks clean, leaves nothing of its key behind, and encrypts as before.
"""

import argparse
import difflib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

STUDY = Path(__file__).resolve().parent
EXAMPLE = STUDY.parent / "aes"
PLACES = ("global", "constant", "shared", "local")
CIPHERTEXT = "3925841d02dc09fbdc118597196a0b32"  # FIPS 197, appendix B.
# No source code can clear registers, so that note would be the same before and after.
CHECK_OPTIONS = ("--ignore", "residue-register")


class Search(NamedTuple):
    found: int
    words: int
    ciphertext: str
    device: str


def run(*command: str | Path, folder: Path, statuses: tuple[int, ...] = (0,)) -> str:
    # The variable has the stand-in hand out memory with what it last held, as a GPU may.
    result = subprocess.run(command, cwd=folder, env={**os.environ, "STANDIN_MEMORY": "reused"}, encoding="utf-8",
                            errors="replace", capture_output=True)
    if result.returncode not in statuses:
        sys.exit(f"`{' '.join(map(str, command))}` exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def choose_compiler(seep: Path, wants_stand_in: bool) -> tuple[list[str], str]:
    """The command that builds a CUDA program, and words for where the program will run."""
    nvcc = shutil.which("nvcc")
    if wants_stand_in:
        reason = "as asked"
    elif subprocess.run([seep, "probe", "--list", "--api", "cuda"], capture_output=True).returncode:
        reason = "as there is no NVIDIA GPU"
    elif not nvcc:
        reason = "as there is no nvcc"
    else:
        return [nvcc, "-O3", "-arch=native"], "on the GPU"
    return [str(seep.with_name("standin"))], f"on the CPU, {reason}"


def check(seep: Path, folder: Path, status: int) -> None:
    report = json.loads(run(seep, "check", "--format", "json", *CHECK_OPTIONS, folder=folder, statuses=(status,)))
    for finding in report["findings"]:
        print(f"   {finding['path']}:{finding['line']}: {finding['rule']}: {finding['message']}")
    if not report["findings"]:
        print("   no findings, no gaps")


def search(compiler: list[str], folder: Path) -> list[Search]:
    program = folder.with_name("search")
    run(*compiler, f"-I{folder}", STUDY / "search.cu", "-o", program, folder=folder)
    results = []
    for place in PLACES:
        found, words, ciphertext, device = run(program, place, folder=folder).strip().split(maxsplit=3)
        results.append(Search(int(found), int(words), ciphertext, device))
        print(f"   {place:<9} {found:>2} of {words} round-key words left; ciphertext {ciphertext} ({device})")
    return results


def fix(seep: Path, folder: Path) -> None:
    run(seep, "fix", folder=folder)
    for original in sorted(EXAMPLE.iterdir()):
        before, after = (path.read_text().splitlines() for path in (original, folder / original.name))
        for line in list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]:
            if not line.startswith("@@"):
                print(f"   {line}")


def study(seep: Path, folder: Path, wants_stand_in: bool) -> bool:
    compiler, where = choose_compiler(seep, wants_stand_in)
    print("1. seep check examples/aes")
    check(seep, folder, status=1)
    print(f"\n2. Encrypt with the test key, then look for it in each memory ({where})")
    before = search(compiler, folder)
    print("\n3. seep fix, on a copy")
    fix(seep, folder)
    print("\n4. seep check again")
    check(seep, folder, status=0)
    print("\n5. The same run again")
    after = search(compiler, folder)
    is_right = all(result.ciphertext == CIPHERTEXT for result in before + after)
    leaking = [sum(result.found > 0 for result in results) for results in (before, after)]
    print(f"\nThe key was left in {leaking[0]} of {len(PLACES)} memories before the fix, and in {leaking[1]} after it. "
          f"The ciphertext is {'that of FIPS 197 both times' if is_right else 'WRONG'}.")
    return is_right and not leaking[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seep", type=Path, help="the seep binary, with the stand-in beside it")
    parser.add_argument("--stand-in", action="store_true", help="run on the CPU even if there is a GPU")
    arguments = parser.parse_args()
    if not os.access(arguments.seep, os.X_OK):
        parser.error(f"{arguments.seep} is not a program; `make demo` builds it")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(EXAMPLE, Path(scratch) / EXAMPLE.name))
        return 0 if study(arguments.seep.resolve(), folder, arguments.stand_in) else 1


if __name__ == "__main__":
    sys.exit(main())
