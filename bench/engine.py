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


def measure(program: Path, arguments: list[str]) -> list[Row]:
    output = subprocess.run([program, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def write_graph(seep: Path, project: Path, scratch: Path) -> str:
    if project.suffix == ".graph":
        return str(project)
    path = scratch / project.resolve().name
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


def peak_megabytes(seep: Path, program: Path, jobs: int, scratch: Path) -> float:
    path = scratch / "deep-10M"
    with path.open("wb") as file:
        subprocess.run([program, "--write", "deep-10M"], stdout=file, check=True)
    process = subprocess.Popen([seep, "reach", "-j", str(jobs), path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("seep reach failed")
    return float(usage.ru_maxrss) / 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with seep and reach-bench-graphblas")
    parser.add_argument("projects", type=Path, nargs="*", help="code to take real graphs from, or .graph files")
    parser.add_argument("-j", "--jobs", type=int, default=1, help="threads for seep and for each peer")
    options = parser.parse_args()
    seep, program = options.build / "seep", options.build / "reach-bench-graphblas"
    with tempfile.TemporaryDirectory() as scratch:
        graphs = [write_graph(seep, project, Path(scratch)) for project in options.projects]
        rows = measure(program, ["-j", str(options.jobs), *SHAPES, *graphs])
        if graphs:  # Harmless code has few sources and sinks, which would leave most of its graph untried.
            spread = measure(program, ["-j", str(options.jobs), "--spread", "1000", *graphs])
            rows += [{**row, "graph": row["graph"] + ", spread"} for row in spread]
        megabytes = peak_megabytes(seep, program, max(options.jobs, 2), Path(scratch))
    print_table(rows, options.jobs)
    parts = measure(program, ["-j", "2", "--no-peers", "components-10M"])[0]
    scaling = parts["one thread"] / parts["seep"]
    lead = min(against(row, "graphblas", options.jobs) for row in rows
               if row["graph"] in SHAPES and row["sources"] == row["sinks"] == 1000 and "graphblas" in row)
    lag, tuned_lag = (max(1 / against(row, peer, options.jobs) for row in rows if peer in row)
                      for peer in ("plain", "tuned"))
    targets = [
        (lead >= 50, f"1M nodes, 1,000 x 1,000: at least {lead:.0f} times as fast as GraphBLAS (target 50)"),
        (lag <= 1.2, f"At worst {lag:.2f} times the time of plain search (target 1.2), and {tuned_lag:.2f} of tuned"),
        (megabytes <= 2000, f"10M nodes, 16,000 x 1,000: {megabytes:.0f} MB (target 2,000)"),
        (scaling >= 1.6, f"Many components: two threads are {scaling:.2f} times as fast as one (target 1.6)"),
    ]
    for is_met, text in targets:
        print(f"{text}: {verdict(is_met)}")
    return 0 if all(is_met for is_met, _ in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
