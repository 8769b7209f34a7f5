#!/usr/bin/env python3
"""Compares the CPU time of clang with and without the pass plugin, on the same files in one run.

Each side of each file is compiled in turn without and with the plugin, several times, and the least time of each
counts. The default files are the example and some labelled cases, so that the analysis has secrets to follow.
"""

import argparse
import sys
from pathlib import Path

from measure import timed, verdict

TARGET = 1.15
ROOT = Path(__file__).resolve().parents[1]
SIDES = {"host": ["--cuda-host-only", "-c"], "device": ["--cuda-device-only", "-S"]}


def default_files() -> list[Path]:
    cases = [path for path in sorted(ROOT.glob("tests/cases/gpu/*/*.cu")) if b"<thrust/" not in path.read_bytes()]
    return [ROOT / "examples/vault/chacha20.cu", *cases[::len(cases) // 4][:4]]


def header_flags(toolkit: Path) -> list[str]:
    if (toolkit / "include/crt").is_dir():
        return [f"--cuda-path={toolkit}", "-isystem", f"{toolkit}/include/cccl"]
    print(f"No toolkit in {toolkit}: using seep's own CUDA declarations, which make a compile unusually short.")
    return ["-nocudainc", "-isystem", str(ROOT / "models/include/cuda"), "-include", "cuda_runtime.h"]


def compare(command: list[str], plugin: Path, rounds: int) -> tuple[float, float] | None:
    """The least CPU seconds without the plugin and with it, or None if the file does not compile."""
    without, with_plugin = [], []
    for _ in range(rounds):
        cpu, result = timed(command)
        if result.returncode:
            return None
        without.append(cpu)
        cpu, result = timed([*command, f"-fpass-plugin={plugin}"])
        if result.returncode:
            sys.exit(f"clang failed with the plugin: {result.stderr}")
        with_plugin.append(cpu)
    return min(without), min(with_plugin)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plugin", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--levels", default="0,2", help="the optimisation levels")
    parser.add_argument("-I", dest="folders", action="append", default=[], help="an include folder")
    parser.add_argument("--toolkit", type=Path, default=Path("/usr/local/cuda"))
    options = parser.parse_args()
    flags = ["-g", "-nocudalib", "--cuda-gpu-arch=sm_90", "--cuda-feature=+ptx88", "-Xclang",
             "-target-sdk-version=12.9", *header_flags(options.toolkit), *(f"-I{name}" for name in options.folders)]

    worst = 0.0
    for level in options.levels.split(","):
        total_without = total_with = 0.0
        for path in options.files or default_files():
            for side, side_flags in SIDES.items():
                command = ["clang-22", f"-O{level}", *flags, *side_flags, str(path), "-o", "/dev/null"]
                times = compare(command, options.plugin.resolve(), options.rounds)
                cost = f"{times[0]:.3f} s, {times[1]:.3f} s with the plugin" if times else "does not compile"
                print(f"-O{level} {side:<6} {cost}  {path.name}", flush=True)
                if times:
                    total_without += times[0]
                    total_with += times[1]
        if not total_without:
            sys.exit("clang compiled none of the files")
        print(f"-O{level}: ratio {total_with / total_without:.3f}\n")
        worst = max(worst, total_with / total_without)
    print(f"worst ratio {worst:.3f}; the target of {TARGET:.2f} is {verdict(worst <= TARGET)}")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
