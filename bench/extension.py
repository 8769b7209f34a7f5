#!/usr/bin/env python3
"""Measures the CPU time of checking one PyTorch extension file, beside that of compiling it with clang.

The first check on a machine also precompiles the headers, and is shown apart. Each later one is of a changed copy of
the file, so no result is reused. clang makes IR of both sides with no precompiled header: through seep's model of
PyTorch, and through PyTorch's own headers if their folder is given.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
from pathlib import Path

from measure import check, timed, verdict

HERE = Path(__file__).resolve().parent
TARGET_SECONDS = 3
RUNS = 3


def compile_with_clang(path: Path, folders: list[Path], toolkit: Path) -> float:
    """The CPU seconds for both sides."""
    command = ["clang-22", "-x", "cuda", "-std=c++20", "--cuda-gpu-arch=sm_90", f"--cuda-path={toolkit}", "-nocudalib",
               "-w", "-S", "-emit-llvm", "-o", os.devnull, "-Xclang", "-target-sdk-version=13.0",
               "-D__CUDA_NO_HALF_OPERATORS__", "-D__CUDA_NO_HALF_CONVERSIONS__", "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE",
               *(f"-isystem{folder}" for folder in [*folders, toolkit / "include/cccl"]), str(path)]
    total = 0.0
    for side in ("--cuda-host-only", "--cuda-device-only"):
        cpu, result = timed([*command, side])
        if result.returncode:
            sys.exit(f"clang does not compile {path}; is the toolkit in {toolkit}?\n{result.stderr[:2000]}")
        total += cpu
    return total


def lead_to_model(text: str, folder: Path) -> Path:
    """Fills a folder with a header for each of PyTorch's that the text includes."""
    for name in re.findall(r"#include <((?:ATen|c10|torch)/.*)>", text):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f'#include "{HERE.parent}/models/include/torch/gpu.h"\n')
    return folder


def check_changed(seep: Path, text: str, path: Path, run: int) -> float:
    path.write_text(f"{text}int run = {run};\n")
    result = check(seep, [str(path)])
    if result.gaps:
        sys.exit("the check has gaps, so its time says nothing")
    return result.cpu


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seep", type=Path)
    parser.add_argument("--pytorch", type=Path, help="PyTorch's include folder")
    parser.add_argument("--toolkit", type=Path, default=Path("/usr/local/cuda"), help="clang needs a CUDA toolkit")
    options = parser.parse_args()
    source = HERE / "extension.cu"
    text = source.read_text()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        path = Path(scratch, "project/extension.cu")
        path.parent.mkdir()
        first, *later = (check_changed(options.seep, text, path, run) for run in range(RUNS + 1))
        seconds = statistics.median(later)
        print(f"seep, the first check, which precompiles: {first:.1f} CPU seconds")
        print(f"seep, a changed file: {seconds:.2f}; "
              f"the target of {TARGET_SECONDS} is {verdict(seconds < TARGET_SECONDS)}")
        peers = {"seep's model": [lead_to_model(text, Path(scratch, "model"))]}
        if options.pytorch:
            peers["PyTorch's headers"] = [options.pytorch, options.pytorch / "torch/csrc/api/include"]
        if not (options.toolkit / "include/cuda_runtime.h").exists():
            print(f"clang is left out: there is no toolkit in {options.toolkit}")
            peers = {}
        for name, folders in peers.items():
            cpu = compile_with_clang(source, folders, options.toolkit)
            print(f"clang with {name}: {cpu:.1f}; seep takes {seconds / cpu:.2f} of that, {first / cpu:.2f} at first")
    return int(seconds >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
