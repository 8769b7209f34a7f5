#!/usr/bin/env python3
"""Compares the CPU time of a cold `seep check` with that of `clang --analyze`, on files of NVIDIA's cuda-samples.

The files are spread evenly over the sorted list of the checkout's .cu files. Where clang cannot compile one, the next
takes its place, so that neither tool is timed on a file that clang gives up on. Both get the same include paths and
read the host and device sides. seep checks all the files in one command, as a user would.
"""

import argparse
import sys
from pathlib import Path

from measure import check, timed, verdict

TARGET = 1 / 3


def analyse_with_clang(path: Path, flags: list[str], toolkit: Path) -> float | None:
    """The CPU seconds for both sides, or None if either does not compile."""
    command = ["clang-22", "--analyze", "--analyzer-output", "text", "-x", "cuda", "--cuda-gpu-arch=sm_90",
               f"--cuda-path={toolkit}", "-isystem", f"{toolkit}/include/cccl", "-nocudalib", "-w", *flags, str(path)]
    total = 0.0
    for side in (["--cuda-host-only"], ["--cuda-device-only", "-Xclang", "-target-sdk-version=13.0"]):
        cpu, result = timed(command + side)
        if result.returncode:
            return None
        total += cpu
    return total


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seep", type=Path)
    parser.add_argument("samples", type=Path, help="a checkout of cuda-samples")
    parser.add_argument("--files", type=int, default=16)
    parser.add_argument("--toolkit", type=Path, default=Path("/usr/local/cuda"), help="clang needs a CUDA toolkit")
    options = parser.parse_args()
    paths = sorted(options.samples.rglob("*.cu"))
    flags = [f"-I{header.parent}" for header in sorted(options.samples.rglob("helper_cuda.h"))]

    seconds: dict[Path, float] = {}
    for part in range(options.files):
        for path in paths[part * len(paths) // options.files:(part + 1) * len(paths) // options.files]:
            cpu = analyse_with_clang(path, flags, options.toolkit)
            cost = "does not compile" if cpu is None else f"{cpu:.2f} s"
            print(f"clang: {cost:>16}  {path.relative_to(options.samples)}", flush=True)
            if cpu is not None:
                seconds[path] = cpu
                break
    if not seconds:
        sys.exit(f"clang compiled no .cu file under {options.samples}; is the toolkit in {options.toolkit}?")

    seep = check(options.seep, ["--no-cache", *map(str, seconds), "--", *flags])
    ratio = seep.cpu / sum(seconds.values())
    print(f"\n{len(seconds)} files, CPU seconds: clang --analyze {sum(seconds.values()):.1f}, seep {seep.cpu:.1f}")
    print(f"seep after its front end: {seep.analysis_cpu:.2f} s, {seep.megabytes:.0f} MB; "
          f"{seep.findings} findings, {seep.gaps} gaps")
    print(f"ratio {ratio:.2f}; the target of {TARGET:.2f} is {verdict(ratio <= TARGET)}")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
