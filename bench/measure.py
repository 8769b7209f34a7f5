"""What the benchmarks share: timing a command, and reading what `seep check --stats` prints."""

import json
import re
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Check:
    cpu: float  # Seconds, for seep and all its workers.
    analysis_cpu: float  # Seconds after the front end.
    megabytes: float  # The peak of seep's own process, where the analysis runs.
    findings: int
    gaps: int


def timed(command: list[str]) -> tuple[float, "subprocess.CompletedProcess[str]"]:
    """Runs a command, and returns the CPU seconds that it and its children took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, result


def check(seep: Path, arguments: list[str]) -> Check:
    cpu, result = timed([str(seep.resolve()), "check", "--format", "json", "--stats", "--exit-zero", *arguments])
    if result.returncode:
        sys.exit(f"seep exited with {result.returncode}: {result.stderr}")
    stats = {name: float(value) for name, value in re.findall(r"^([a-z ]+): ([0-9.]+)", result.stderr, re.MULTILINE)}
    summary = json.loads(result.stdout)["summary"]
    return Check(cpu, stats["linking"] + stats["analysis"], stats["peak memory"], summary["findings"], summary["gaps"])


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"
