#!/usr/bin/env python3
"""Runs `seep check` on labelled cases and compares its verdicts with the labels (see docs/development.md).

Each case is first copied without its labels and under a neutral name, so that neither can sway the verdict. A staged
case keeps its place from run to run, which lets seep's cache serve it.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

FIRST_LABEL = re.compile(r"(?://|#)\s*(?=(?:expect|allow|args|gap): )|\s(?=(?:expect|allow): )")
LABEL_WORD = re.compile(r"(?:^|[\s;]+|\s*(?://|#)\s*)(expect|allow|args|gap|reason|seep): ")
NEEDS_TOOLKIT = re.compile(r'#\s*include\s*[<"](?:thrust|cub)/')
EXPECT_LINE = re.compile(r"(\S+):(\d+)(\s.*)")
NAMES_THAT_MATTER = {"setup.py", "build.rs"}
Record = dict[str, Any]


class Label(NamedTuple):
    word: str  # A rule, or text that a gap must hold.
    path: str
    line: int  # 0 for a gap that may be anywhere.
    reason: str | None = None


@dataclass
class Case:
    name: str
    expected: list[Label] = field(default_factory=list)
    allowed: list[Label] = field(default_factory=list)
    gaps: list[Label] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    needs_toolkit: bool = False

    def take_labels(self, text: str, path: str, line: int) -> str:
        """Records the labels of one line, and returns the line without them."""
        start = FIRST_LABEL.search(text)
        if not start:
            return text
        code = text[:start.start()].rstrip()
        pieces = LABEL_WORD.split(text[start.end():].strip())[1:]
        labels = list(zip(pieces[::2], pieces[1::2]))
        reason = dict(labels).get("reason")
        for kind, value in labels:
            rules = value.replace(",", " ").split()
            if kind == "expect":
                self.expected += [Label(rule, path, line, reason if "residue" in rule else None) for rule in rules]
            elif kind == "allow":
                self.allowed += [Label(rule, path, line) for rule in rules]
            elif kind == "gap":
                self.gaps.append(Label(value, path, line if code else 0))
            elif kind == "args":
                self.arguments += shlex.split(value)
            elif kind == "seep":
                code += f" {'#' if start[0].startswith('#') else '//'} seep: {value}"
        return code


def stage(name: str, source: Path, folder: Path) -> Case:
    case = Case(name)
    files = {source.name if source.name in NAMES_THAT_MATTER else f"case{source.suffix}": source}
    if source.is_dir():
        files = {str(path.relative_to(source)): path for path in sorted(source.rglob("*")) if path.is_file()}
    shutil.rmtree(folder, ignore_errors=True)
    (folder / ".git").mkdir(parents=True)  # Makes the case a project of its own, whatever lies above it.
    for relative, path in files.items():
        text = path.read_bytes().decode("latin-1")
        if relative == "EXPECT":  # The labels of files that cannot hold comments.
            for target, line, labels in EXPECT_LINE.findall(text):
                case.take_labels(labels, target, int(line))
            continue
        case.needs_toolkit |= bool(NEEDS_TOOLKIT.search(text))
        lines = [case.take_labels(line, relative, number) for number, line in enumerate(text.split("\n"), 1)]
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_bytes("\n".join(lines).encode("latin-1"))
    return case


def touches(finding: Record, label: Label) -> bool:
    places = {(place["path"], place["line"]) for place in [finding, *finding["trace"], *finding["related"]]}
    return finding["rule"] == label.word and (label.path, label.line) in places


def judge_findings(case: Case, findings: list[Record], once: bool) -> list[str]:
    faults = []
    for label in case.expected:
        matches = [finding for finding in findings if touches(finding, label)]
        # A finding that also answers another label has its own right to be there.
        others = [other for other in case.expected + case.allowed if other is not label]
        unshared = [match for match in matches if not any(touches(match, other) for other in others)]
        where = f"{label.word} at {label.path}:{label.line}"
        if not matches:
            faults.append(f"missed {where}")
        elif label.reason and all(match["reason"] != label.reason for match in matches):
            faults.append(f"{where} has the reason {matches[0]['reason']}, not {label.reason}")
        elif once and len(unshared) > 1:
            faults.append(f"{where} is reported {len(unshared)} times")
    for finding in findings:
        if finding["level"] != "note" and not any(touches(finding, label) for label in case.expected + case.allowed):
            faults.append(f"false {finding['rule']} at {finding['path']}:{finding['line']}: {finding['message']}")
    return faults


def explains(label: Label, gap: Record) -> bool:
    is_there = not label.line or (label.path, label.line) == (gap["path"], gap["line"])
    return is_there and label.word in f"{gap['function']} {gap['cause']} {gap['remedy']}"


def judge_gaps(case: Case, gaps: list[Record]) -> list[str]:
    """A gap that no label asks for is a fault, or a clean case could pass without having been read."""
    faults = [f"missed a gap about '{label.word}'" for label in case.gaps if not any(explains(label, g) for g in gaps)]
    if not case.gaps and all(label.word != "gap" for label in case.allowed):
        faults += [f"gap at {gap['path']}:{gap['line']}: {gap['cause']}" for gap in gaps]
    return faults


def run_case(name: str, options: argparse.Namespace) -> list[str] | None:
    """Returns what is wrong with the verdicts, or None if the case has to be skipped."""
    folder = options.stage / hashlib.sha256(name.encode()).hexdigest()[:12]
    case = stage(name, options.cases / name, folder)
    if case.needs_toolkit and not options.has_toolkit:
        return None
    command = [options.seep.resolve(), "check", ".", "--format", "json", "-j", "1"]
    command += ["--ignore", "residue-register", *case.arguments]  # A note is no verdict, and its spills are costly.
    env = os.environ | ({"SEEP_CUDA_PATH": "none"} if options.spare_toolkit and not case.needs_toolkit else {})
    result = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, errors="replace")
    if result.returncode not in (0, 1, 3):
        return [f"seep exited with {result.returncode}: {result.stderr.strip()}"]
    report = json.loads(result.stdout)
    if not report["summary"]["complete"] and not report["gaps"]:
        return ["nothing was checked"]
    return judge_findings(case, report["findings"], options.once) + judge_gaps(case, report["gaps"])


def finds_thrust(seep: Path, folder: Path) -> bool:
    """Asks seep itself, with a function that compiles unless Thrust's headers are missing."""
    probe = folder / "probe.cu"
    probe.write_text("int main() {\n#if !__has_include(<thrust/version.h>)\n  no_thrust();\n#endif\n}\n")
    return b"no_thrust" not in subprocess.run([seep.resolve(), "check", probe], capture_output=True).stdout


def read_known_wrong(path: Path) -> set[str]:
    names = set()
    for line in path.read_text().splitlines():
        name, _, why = line.partition(":")
        if line.strip() and not line.startswith("#"):
            if not why.strip():
                sys.exit(f"{path}: `{name}` needs a reason after a colon")
            names.add(name.strip())
    return names


def case_parser(description: str) -> argparse.ArgumentParser:
    """The options that choose and stage cases."""
    here = Path(__file__).parent
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("seep", type=Path)
    parser.add_argument("only", nargs="*", help="run the cases whose GROUP/NAME holds one of these")
    parser.add_argument("--cases", type=Path, default=here / "cases/gpu")
    parser.add_argument("--stage", type=Path, help="keep the staged cases here (default: a temporary folder)")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run only each Nth case")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    return parser


def parse_options() -> argparse.Namespace:
    here = Path(__file__).parent
    parser = case_parser(__doc__)
    parser.add_argument("--known-wrong", type=Path, default=here / "cases/known-wrong.txt")
    parser.add_argument("--hide-toolkit", action="store_true", help="use seep's own CUDA declarations")
    parser.add_argument("--spare-toolkit", action="store_true", help="the same, but for the cases that need a toolkit")
    parser.add_argument("--once", action="store_true", help="one label may be answered by only one finding")
    return parser.parse_intermixed_args()


def main() -> int:
    options = parse_options()
    if options.hide_toolkit:
        os.environ["SEEP_CUDA_PATH"] = "none"
    known_wrong = read_known_wrong(options.known_wrong)
    everything = sorted(str(path.relative_to(options.cases)) for path in options.cases.glob("*/*"))
    names = [name for name in everything if not options.only or any(word in name for word in options.only)]
    names = names[::options.every]
    counts = dict.fromkeys(["right", "wrong", "known to be wrong", "wrongly listed", "skipped"], 0)
    # One list serves all the sets of cases that lie side by side.
    for name in sorted(name for name in known_wrong if not any(options.cases.parent.glob(f"*/{name}"))):
        print(f"wrongly listed: {name} does not exist")
        counts["wrongly listed"] += 1
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        options.stage = options.stage or Path(scratch)
        options.has_toolkit = any(options.cases.rglob("*.cu")) and finds_thrust(options.seep, Path(scratch))
        for name, faults in zip(names, pool.map(lambda name: run_case(name, options), names)):
            if faults is None:
                verdict, faults = "skipped", ["Thrust and CUB need the CUDA toolkit"]
            elif name in known_wrong:
                verdict = "known to be wrong" if faults else "wrongly listed"
                faults = faults or [f"it is right now: take it out of {options.known_wrong.name}"]
            else:
                verdict = "wrong" if faults else "right"
            counts[verdict] += 1
            for fault in faults:
                print(f"{verdict}: {name}: {fault}", flush=True)
    print(f"{len(names)} cases: " + ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
    return int(not names or counts["wrong"] + counts["wrongly listed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
