#!/usr/bin/env python3
"""The reachability engine against per-source search and GraphBLAS, and its memory. See docs/engine.md."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from measure import verdict

SHAPES = ["deep", "narrow", "power-law", "calls", "components", "components-10M", "no-overlap", "one-source",
          "eight-sources"]
Row = dict[str, Any]
Target = tuple[bool, str]  # Whether it is met, and what was measured.


def measure(program: Path, arguments: list[str]) -> list[Row]:
    output = subprocess.run([program, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def write_graph(seep: Path, project: Path, folder: Path) -> str:
    if project.suffix == ".graph":
        return str(project)
    folder.mkdir()
    path = folder / project.resolve().name
    if subprocess.run([seep, "graph", "--allow-gaps", "-o", path, project]).returncode:
        sys.exit(f"{project} has no graph")
    return str(path)


def against(row: Row, peer: str, jobs: int) -> float:
    """How many times as fast seep is. A peer is charged for the summaries, as if they ran in parallel."""
    return float((row[peer]["seconds"] + row["summaries"] / jobs) / row["seep"])


def describe_peer(row: Row, peer: str, jobs: int) -> str:
    if peer not in row:
        return "gave up"
    mark = "~" if row[peer]["sampled"] < row["sources"] else ""
    return f"{mark}{row[peer]['seconds']:.3g} ({against(row, peer, jobs):,.1f}x)"


def print_table(rows: list[Row], jobs: int) -> None:
    print(f"Seconds on {jobs} thread(s). ~ marks a time scaled up from a sample of the sources.\n")
    print("| Graph | Nodes | Sources x sinks | Pairs | Reading | seep | Summaries | Plain | Tuned | GraphBLAS |")
    print("|---" * 10 + "|")
    for row in rows:
        print(f"| {Path(row['graph']).name} | {row['nodes']:,} | {row['sources']:,} x {row['sinks']:,} "
              f"| {row['pairs']:,} | {row['reading']:.3g} | {row['seep']:.3g} | {row['summaries']:.3f} "
              f"| {' | '.join(describe_peer(row, peer, jobs) for peer in ('plain', 'tuned', 'graphblas'))} |")
    print()


def compare_peers(seep: Path, program: Path, options: argparse.Namespace, scratch: Path) -> list[Target]:
    jobs = options.jobs
    graphs = [write_graph(seep, project, scratch / str(i)) for i, project in enumerate(options.projects)]
    rows = measure(program, ["-j", str(jobs), *(options.shape or SHAPES), *graphs])
    if graphs:  # Harmless code has few sources and sinks, which would leave most of its graph untried.
        spread = measure(program, ["-j", str(jobs), "--spread", "1000", *graphs])
        rows += [{**row, "graph": row["graph"] + ", spread"} for row in spread]
    rows = [row for row in rows if row["sources"] and row["sinks"]]
    print_table(rows, jobs)
    lag, tuned_lag = (max(1 / against(row, peer, jobs) for row in rows) for peer in ("plain", "tuned"))
    targets = [(lag <= 1.2,
                f"At worst {lag:.2f} times the time of plain search (target 1.2), and {tuned_lag:.2f} of tuned")]
    leads = [against(row, "graphblas", jobs) for row in rows
             if row["graph"] in SHAPES and row["sources"] == row["sinks"] == 1000 and "graphblas" in row]
    if leads:
        targets.append((min(leads) >= 50,
                        f"1M nodes, 1,000 x 1,000: at least {min(leads):.0f} times as fast as GraphBLAS (target 50)"))
    return targets


def measure_memory(seep: Path, program: Path, options: argparse.Namespace, scratch: Path) -> list[Target]:
    path = scratch / "deep-10M"
    with path.open("wb") as file:
        subprocess.run([program, "--write", "deep-10M"], stdout=file, check=True)
    process = subprocess.Popen([seep, "reach", "-j", str(max(options.jobs, 2)), path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("seep reach failed")
    megabytes = usage.ru_maxrss / 1024
    return [(megabytes <= 2000, f"10M nodes, 16,000 x 1,000: {megabytes:.0f} MB (target 2,000)")]


def compare_threads(program: Path) -> list[Target]:
    row, = measure(program, ["-j", "2", "--no-peers", "components-10M"])
    scaling = row["one thread"] / row["seep"]
    return [(scaling >= 1.6, f"Many components: two threads are {scaling:.2f} times as fast as one (target 1.6)")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with seep and reach-bench-graphblas")
    parser.add_argument("projects", type=Path, nargs="*", help="code to take real graphs from, or .graph files")
    parser.add_argument("-j", "--jobs", type=int, default=1, help="threads for seep and for each peer")
    parser.add_argument("--only", choices=["peers", "memory", "threads"], help="run only this part")
    parser.add_argument("--shape", action="append", choices=SHAPES, help="give the peers only these generated graphs")
    options = parser.parse_intermixed_args()
    seep, program = (options.build.resolve() / name for name in ("seep", "reach-bench-graphblas"))
    if not (seep.exists() and program.exists()):
        parser.error(f"{options.build} lacks {seep.name} or {program.name}; `make bench-engine` builds them")
    targets: list[Target] = []
    with tempfile.TemporaryDirectory() as scratch:
        if options.only in (None, "peers"):
            targets += compare_peers(seep, program, options, Path(scratch))
        if options.only in (None, "memory"):
            targets += measure_memory(seep, program, options, Path(scratch))
    if options.only in (None, "threads"):
        targets += compare_threads(program)
    for is_met, text in targets:
        print(f"{text}: {verdict(is_met)}")
    return 0 if all(is_met for is_met, _ in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
