#!/usr/bin/env python3
"""Compares seep's verdicts on generated programs with what running them shows. See docs/execution.md."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from generate import PROGRAMS_IN_FILE, Program, generate, source_of

RULES = ("residue-buffer", "residue-symbol", "residue-shared", "residue-local", "stale-buffer", "stale-shared",
         "unreleased-buffer")
FALSE_ALARM_LIMIT, GAP_LIMIT = 0.02, 0.05
# With declared secrets only, seep's secret and the stand-in's canary are the same bytes. Registers cannot be observed.
OPTIONS = ["-j", "1", "--secrets", "declared", "--ignore", "residue-register"]

Fault = tuple[str, str]  # A rule, and the object that it is about.


@dataclass
class Execution:
    """What all runs of one program showed."""
    faults: dict[Fault, str] = field(default_factory=dict)  # With the first input and order that showed each.
    troubles: set[str] = field(default_factory=set)  # Observations that no rule is compared with.
    results: dict[str, dict[str, set[str]]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(set)))


@dataclass
class Verdict:
    """What seep says of one program."""
    faults: dict[Fault, str] = field(default_factory=dict)  # With the message.
    gaps: list[str] = field(default_factory=list)


class Source:
    """A file of programs, and which program and object each of its lines belongs to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seeds: dict[int, int] = {}
        self.objects: dict[int, str] = {}
        self.texts: dict[int, list[str]] = defaultdict(list)
        seed = None
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if start := re.match(r"namespace program_(\d+)", line):
                seed = int(start[1])
            if seed is not None:
                self.seeds[number] = seed
                self.texts[seed].append(line)
            if mark := re.search(r"// object (\w+)", line):
                self.objects[number] = mark[1]

    def object_named_in(self, seed: int, symbol: str) -> str:
        return next((name for line, name in self.objects.items() if self.seeds[line] == seed and name in symbol), "?")

    def object_at(self, lines: list[int]) -> str:
        return next((self.objects[line] for line in lines if line in self.objects), "?")


def fault_of(rule: str, subject: str) -> Fault:
    # Unwritten bytes may be copied from buffer to buffer before they are read, and either may be blamed.
    return rule, "any" if rule == "stale-buffer" else subject


def output_of(command: list[str | Path], accepted: tuple[int, ...] = (0,), text: str = "") -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode not in accepted:
        sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stderr}")
    return done.stdout


def lines_of_addresses(binary: Path, source: Source, output: str) -> dict[str, int]:
    addresses = sorted(set(re.findall(r"0x[0-9a-f]+", output)))
    places = output_of(["llvm-addr2line-22", "-e", binary], text="".join(f"{a}\n" for a in addresses)).splitlines()
    found = (re.search(rf"{re.escape(source.path.name)}:(\d+)", place) for place in places)
    return {address: int(line[1]) if line else 0 for address, line in zip(addresses, found)}


def execute(build: Path, source: Source, programs: list[Program]) -> dict[int, Execution]:
    binary = source.path.with_suffix("")
    output_of([build / "standin", "-w", "-o", binary, source.path, build / "tests/libgenerated_harness.a",
               "-Wl,--wrap=main,--export-dynamic"])
    output = output_of([binary, *(f"{p.seed}:{p.modes}:{p.checked_allocations}" for p in programs)])
    lines = lines_of_addresses(binary, source, output)
    executions = {program.seed: Execution() for program in programs}
    for record in output.splitlines():
        match record.split():
            case [seed, "result", given, order, digest]:
                executions[int(seed)].results[given][order].add(digest)
            case [seed, "saw", kind, subject, given, order] if kind in RULES:
                name = source.object_at([lines[address] for address in subject.split(",")]) \
                    if subject.startswith("0x") else source.object_named_in(int(seed), subject)
                executions[int(seed)].faults.setdefault(fault_of(kind, name), f"{given} in {order} order")
            case [seed, "saw", trouble, _, _, _] | [seed, "crashed" as trouble]:
                executions[int(seed)].troubles.add(trouble)
    return executions


def check(seep: Path, source: Source) -> dict[int, Verdict]:
    report = json.loads(output_of([seep, "check", "--format", "json", *OPTIONS, source.path], (0, 1, 3)))
    verdicts = {seed: Verdict() for seed in source.texts}
    for finding in report["findings"]:
        if finding["level"] != "note":
            lines = [step["line"] for step in [*finding["trace"], finding] if step["path"].endswith(source.path.name)]
            seed = next(source.seeds[line] for line in lines if line in source.seeds)
            verdicts[seed].faults[fault_of(finding["rule"], source.object_at(lines))] = finding["message"]
    for gap in report["gaps"]:
        is_placed = gap["scope"] != "file" and gap["path"].endswith(source.path.name) and gap["line"] in source.seeds
        for seed in [source.seeds[gap["line"]]] if is_placed else verdicts:
            verdicts[seed].gaps.append(gap["cause"])
    return verdicts


@dataclass
class Score:
    counts: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def add(self, outcome: str, seed: int, details: list[str]) -> None:
        """Counts a program under `outcome` if there are any details."""
        self.counts[outcome] += bool(details)
        self.notes += [f"{seed}: {outcome}: {detail}" for detail in details]

    def absorb(self, other: "Score") -> None:
        self.counts.update(other.counts)
        self.notes += other.notes

    def has_passed(self) -> bool:
        counts = self.counts
        return not (counts["miss"] or counts["bad program"] or counts["bad fix"]) and \
            counts["false alarm"] <= FALSE_ALARM_LIMIT * counts["programs"] and \
            counts["gap"] < GAP_LIMIT * counts["programs"]


def only_in(faults: dict[Fault, str], others: dict[Fault, str]) -> list[str]:
    return [f"{rule} of {name}: {detail}" for (rule, name), detail in faults.items() if (rule, name) not in others]


def judge_verdict(score: Score, seed: int, execution: Execution, verdict: Verdict) -> None:
    score.counts.update(["programs", "faulty" if execution.faults else "clean"])
    score.counts.update(f"shown: {rule}" for rule, _ in execution.faults)
    score.counts["with residue findings"] += any(rule.startswith("residue") for rule, _ in verdict.faults)
    score.add("bad program", seed, sorted(execution.troubles & {"crashed", "out-of-bounds", "diverged"}))
    score.add("gap", seed, verdict.gaps)
    score.add("missed under a gap" if verdict.gaps else "miss", seed, only_in(execution.faults, verdict.faults))
    # A wipe that is not ordered before its release may come after it, which is a finding of a rule of its own.
    excused = {fault: "" for fault in verdict.faults
               if fault[0] == "invalid-release" and "use-after-release" in execution.troubles}
    score.add("false alarm", seed, only_in(verdict.faults, execution.faults | excused))


def is_racy(execution: Execution) -> bool:
    return any(len(set().union(*orders.values())) > 1 for orders in execution.results.values())


def changed_results(before: Execution, after: Execution) -> list[str]:
    """A program whose result depends on the order has no one result to keep."""
    return [f"the result changed for {given} in {order} order" for given, orders in before.results.items()
            for order in orders if after.results[given][order] != orders[order]][:0 if is_racy(before) else 1]


def judge_fix(score: Score, seed: int, before: Execution, after: Execution, verdict: Verdict) -> None:
    is_whole = not verdict.gaps and not any(rule.startswith("residue") for rule, _ in verdict.faults)
    score.counts["fixed" if is_whole else "partly fixed"] += 1
    score.counts["racy before the fix"] += is_racy(before)
    remaining = {fault: given for fault, given in after.faults.items() if fault[0].startswith("residue")}
    score.add("bad fix", seed, [
        *changed_results(before, after),
        *(f"new {detail}" for detail in only_in(after.faults, before.faults)),
        *(f"new {trouble}" for trouble in sorted(after.troubles - before.troubles)),
        *(f"unreported {detail}" for detail in ([] if verdict.gaps else only_in(remaining, verdict.faults))),
    ])


def judge_file(seep: Path, source: Source, executions: dict[int, Execution]) -> Score:
    score = Score()
    for seed, verdict in check(seep, source).items():
        judge_verdict(score, seed, executions[seed], verdict)
    return score


def fix_file(options: argparse.Namespace, source: Source, programs: list[Program],
             executions: dict[int, Execution]) -> Score:
    # Zeros in place of stale bytes change a result on purpose.
    output_of([options.seep, "fix", *OPTIONS, "--ignore", "stale-buffer", source.path], (0, 1, 3))
    fixed, score = Source(source.path), Score()
    edited = [program for program in programs if fixed.texts[program.seed] != source.texts[program.seed]]
    verdicts = check(options.seep, fixed)
    for seed, execution in execute(options.build, fixed, edited).items():
        judge_fix(score, seed, executions[seed], execution, verdicts[seed])
    return score


def compare_file(options: argparse.Namespace, seeds: range) -> list[Score]:
    """The score of seep, then that of each sabotaged analyser."""
    programs = [generate(seed) for seed in seeds]
    path = options.folder / f"programs_{seeds[0]}.cu"
    path.write_text(source_of(programs))
    source = Source(path)
    executions = execute(options.build, source, programs)
    scores = [judge_file(seep, source, executions) for seep in [options.seep, *options.sabotaged]]
    if options.fix:
        scores[0].absorb(fix_file(options, source, programs, executions))
    return scores


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="how many programs")
    parser.add_argument("--fix", action="store_true", help="also fix the programs, and run them again")
    parser.add_argument("--seep", type=Path, help="the analyser, if not that of the build folder")
    parser.add_argument("--sabotaged", type=Path, action="append", default=[], help="an analyser that has to fail")
    parser.add_argument("--folder", type=Path, help="where to keep the programs; seep's cache then serves later runs")
    parser.add_argument("--jobs", type=int, default=1)
    return parser.parse_args()


def compare(options: argparse.Namespace) -> list[Score]:
    end = options.first + options.count
    files = [range(first, min(first + PROGRAMS_IN_FILE, end)) for first in range(options.first, end, PROGRAMS_IN_FILE)]
    totals = [Score() for _ in range(1 + len(options.sabotaged))]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        options.seep = options.seep or options.build / "seep"
        options.folder = (options.folder or Path(scratch)).resolve()
        options.folder.mkdir(parents=True, exist_ok=True)
        for scores in pool.map(lambda seeds: compare_file(options, seeds), files):
            for total, score in zip(totals, scores):
                total.absorb(score)
    return totals


def main() -> int:
    options = parse_options()
    score, *sabotaged = compare(options)
    for note in score.notes:
        print(note)
    for outcome, count in sorted(score.counts.items()):
        print(f"{count:6} {outcome}")
    for seep, other in zip(options.sabotaged, sabotaged):
        print(f"{seep.name} {'passes, and must not' if other.has_passed() else 'fails, as it must'}: "
              + ", ".join(f"{other.counts[outcome]} {outcome}" for outcome in ("miss", "false alarm", "gap")))
    return 0 if score.has_passed() and not any(other.has_passed() for other in sabotaged) else 1


if __name__ == "__main__":
    sys.exit(main())
