#!/usr/bin/env python3
"""Runs the fuzz targets. docs/hardening.md says what each covers.

`run` fuzzes with the seep-fuzz of a build, and keeps each target's corpus, log and failing inputs under its `corpus`
folder. `replay` gives the seep-replay of any build a few seeds, and every input under tests/fuzz/regressions.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Iterable

from seeds import SEEDS

REGRESSIONS = Path(__file__).resolve().parent / "regressions"
REPLAYED_SEEDS = 2
HANG_SECONDS = 300
STACK_BYTES = 64 << 20  # As the threads of a check have.
# An input of this size that takes longer or needs more has met a blow-up.
LIMITS = ["-timeout=60", "-rss_limit_mb=2048", "-len_control=0", "-print_final_stats=1"]
LONGEST = {"llvm": 163840, "archive": 16384, "stored": 16384, "report": 16384}


def write_seeds(folder: Path, seeds: Iterable[bytes]) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(list(seeds)):
        (folder / str(index)).write_bytes(seed)
    return sorted(folder.iterdir())


def replay(build: Path, target: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        seeds = write_seeds(Path(folder), islice(SEEDS[target](build), REPLAYED_SEEDS))
        inputs = seeds + sorted(REGRESSIONS.glob(f"{target}/*"))
        result = subprocess.run([build / "seep-replay", target, *inputs], capture_output=True, errors="replace",
                                timeout=HANG_SECONDS)
    print(f"{target}: {len(inputs)} inputs" + (f" FAILED\n{result.stderr}" if result.returncode else ""))
    return bool(seeds) and not result.returncode


def fuzz(build: Path, target: str, seconds: int) -> bool:
    home = build / "corpus" / target
    if not (home / "seeds").exists():
        write_seeds(home / "seeds", SEEDS[target](build))
    (home / "found").mkdir(exist_ok=True)
    command = [str(build / "seep-fuzz"), f"-max_total_time={seconds}", f"-max_len={LONGEST.get(target, 8192)}", *LIMITS,
               "found", "seeds"]
    with tempfile.TemporaryDirectory() as scratch, open(home / "log", "wb") as log:
        environment = {**os.environ, "SEEP_FUZZ_TARGET": target, "TMPDIR": scratch, "G_SLICE": "always-malloc",
                       "ASAN_OPTIONS": "malloc_context_size=8:quarantine_size_mb=64",
                       "UBSAN_OPTIONS": "print_stacktrace=1"}
        start = time.monotonic()
        _, status, usage = os.wait4(subprocess.Popen(command, cwd=home, env=environment, stderr=log).pid, 0)
    text = (home / "log").read_text(errors="replace")
    runs, edges = (([0, *re.findall(form, text)])[-1] for form in (r"executed_units: (\d+)", r" cov: (\d+)"))
    print(f"{target}: {runs} executions, {edges} edges, {time.monotonic() - start:.0f} s, "
          f"{usage.ru_utime + usage.ru_stime:.0f} s of CPU, "
          + (f"FAILED: see {home / 'log'}" if status else "no fault"), flush=True)
    return not status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["run", "replay"])
    parser.add_argument("build", type=lambda path: Path(path).resolve())
    parser.add_argument("targets", nargs="*", help=f"default: {' '.join(SEEDS)}")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    options = parser.parse_intermixed_args()
    if unknown := set(options.targets) - set(SEEDS):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    if options.action == "replay":
        return int(not all([replay(options.build, target) for target in options.targets or SEEDS]))
    resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    with ThreadPoolExecutor(options.jobs) as pool:
        return int(not all(list(pool.map(lambda target: fuzz(options.build, target, options.seconds),
                                         options.targets or SEEDS))))


if __name__ == "__main__":
    sys.exit(main())
