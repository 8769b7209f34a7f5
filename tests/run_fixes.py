#!/usr/bin/env python3
"""Runs `seep fix` on the labelled cases that expect residue or a stale buffer, and judges the result (docs/fix.md).

A case is fixed if it then has neither and no gap, and, with --nvcc, compiles. It is declined if `seep fix` says why
it left a finding. Anything else is wrong, and so is a second run that changes something.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run_cases import case_parser, finds_thrust, read_known_wrong, stage

FIXABLE = re.compile(r"residue-(?:buffer|symbol|shared|local)|stale-buffer")
EXPECTS_FIXABLE = re.compile(rb"expect:[^\n]*(%b)" % FIXABLE.pattern.encode())


def files_of(path: Path) -> list[Path]:
    return sorted(file for file in path.rglob("*") if file.is_file()) if path.is_dir() else [path]


def run(folder: Path, *command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")


def first_error(folder: Path, arguments: list[str]) -> str | None:
    flags = arguments[arguments.index("--") + 1:] if "--" in arguments else []
    for source in files_of(folder):
        if source.suffix in (".cu", ".cpp", ".c"):
            result = run(folder, "nvcc", "-arch=sm_80", "-c", "-I.", "-o", os.devnull, *flags, source)
            if result.returncode:
                return result.stderr.strip().split("\n")[0]
    return None


def judge(name: str, options: argparse.Namespace) -> tuple[str, str]:
    """Returns the verdict on a case, and what there is to say about it."""
    folder = options.stage / hashlib.sha256(name.encode()).hexdigest()[:12]
    case = stage(name, options.cases / name, folder)
    if case.needs_toolkit and not options.has_toolkit:
        return "skipped", "Thrust and CUB need the CUDA toolkit"
    seep, arguments = options.seep.resolve(), [".", "-j", "1", "--ignore", "residue-register", *case.arguments]
    proposed = run(folder, seep, "fix", "--diff", *arguments)
    if proposed.returncode not in (0, 1, 3):
        return "wrong", f"seep exited with {proposed.returncode}: {proposed.stderr.strip()}"
    if "not fixed[" in proposed.stderr:
        return "declined", " ".join(re.findall(r"= (because .*)", proposed.stderr))
    if subprocess.run(["git", "apply", "-"], cwd=folder, input=proposed.stdout, text=True).returncode:
        return "wrong", "git does not take the patch"
    report = json.loads(run(folder, seep, "check", "--format", "json", *arguments).stdout)
    expected = {label.word for label in case.expected + case.allowed if not FIXABLE.fullmatch(label.word)}
    left = [f"{finding['rule']}: {finding['message']}" for finding in report["findings"]
            if finding["rule"] not in expected]
    left += [f"gap: {gap['cause']}" for gap in report["gaps"] if not case.gaps]
    if left:
        return "wrong", left[0]
    if run(folder, seep, "fix", "--diff", *arguments).stdout:
        return "wrong", "a second run changes it again"
    error = first_error(folder, case.arguments) if options.nvcc else None
    if error:
        return "wrong", f"nvcc: {error}"
    remark = "".join(f"{finding['rule']} is left " for finding in report["findings"])
    return "fixed", f"{remark}\n{proposed.stdout}" if options.show else remark


def parse_options() -> argparse.Namespace:
    here = Path(__file__).parent
    parser = case_parser(__doc__)
    parser.add_argument("--declined", type=Path, default=here / "fix/declined.txt")
    parser.add_argument("--nvcc", action="store_true", help="compile each fixed case")
    parser.add_argument("--show", action="store_true", help="print each patch")
    return parser.parse_intermixed_args()


def main() -> int:
    options = parse_options()
    may_decline = read_known_wrong(options.declined)
    names = [str(path.relative_to(options.cases)) for path in sorted(options.cases.glob("*/*"))
             if any(EXPECTS_FIXABLE.search(file.read_bytes()) for file in files_of(path))]
    names = [name for name in names if not options.only or any(word in name for word in options.only)]
    # By name, so that a new case does not change which of the others are run.
    names = [name for name in names if zlib.crc32(name.encode()) % options.every == 0]
    counts: Counter[str] = Counter()
    failed = not names
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        options.stage = options.stage or Path(scratch)
        options.has_toolkit = finds_thrust(options.seep, Path(scratch))
        for name, (verdict, remark) in zip(names, pool.map(lambda name: judge(name, options), names)):
            counts[verdict] += 1
            if verdict == "fixed" and name in may_decline:
                remark = f"take it out of {options.declined.name} {remark}"
            failed |= verdict == "wrong" or (verdict != "skipped" and (verdict == "declined") != (name in may_decline))
            if remark:
                print(f"{verdict}: {name}: {remark}", flush=True)
    print(f"{len(names)} cases: " + ", ".join(f"{count} {verdict}" for verdict, count in sorted(counts.items())))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
