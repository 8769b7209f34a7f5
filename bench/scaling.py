#!/usr/bin/env python3
"""Measures how the analysis grows, on generated programs of one size and of ten times that size.

Each program is made of jobs that upload a key, use it, wipe it and free it. Every tenth job forgets the wipe, and a
run counts only if it reports exactly those and has no gap: giving up early would be fast too.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import Check, check, verdict

GROWTH, TARGET_RATIO, TARGET_MEGABYTES = 10, 12, 1024
WRAPPER_DEPTH = 8
PRELUDE = """#include <cuda_runtime.h>
void load(unsigned char *bytes, size_t size);
bool is_wanted(int job);
__global__ void mix(unsigned char *bytes, int size) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < size) bytes[i] ^= 0x5c;
}
"""


def job(index: int, allocate: str = "cudaMalloc") -> str:
    size = 32 + index % 64
    return f"""  {{
    unsigned char secret[{size}];
    load(secret, {size});
    void *buffer;
    {allocate}(&buffer, {size});
    cudaMemcpy(buffer, secret, {size}, cudaMemcpyHostToDevice);
    if (is_wanted({index})) mix<<<1, 128>>>((unsigned char *)buffer, {size});
    {f"cudaMemset(buffer, 0, {size});" if index % 10 else ""}
    cudaFree(buffer);
  }}
"""


def calling_main(jobs: int) -> str:
    return "int main() {\n" + "".join(f"  job{index}();\n" for index in range(jobs)) + "}\n"


def library(jobs: int) -> str:
    return "".join(f"void job{index}() {{\n{job(index)}}}\n" for index in range(jobs))


def many_functions(jobs: int) -> str:
    return library(jobs) + calling_main(jobs)


def long_main(jobs: int) -> str:
    return "int main() {\n" + "".join(job(index) for index in range(jobs)) + "}\n"


def deep_wrappers(jobs: int) -> str:
    text = []
    for index in range(jobs):
        callee = "cudaMalloc"
        for depth in range(WRAPPER_DEPTH):
            text.append(f"void obtain{index}_{depth}(void **out, size_t size) {{ {callee}(out, size); }}\n")
            callee = f"obtain{index}_{depth}"
        text.append(f"void job{index}() {{\n{job(index, callee)}}}\n")
    return "".join(text) + calling_main(jobs)


SHAPES = [many_functions, long_main, deep_wrappers, library]


def measure(shape: Callable[[int], str], jobs: int, folder: Path, options: argparse.Namespace) -> Check:
    """The fastest of several runs. All but the first take the front end's result from the cache."""
    path = folder / f"{shape.__name__}_{jobs}.cu"
    path.write_text(PRELUDE + shape(jobs))
    config, runs = folder / "config.yaml", []
    for repeat in range(options.repeats):
        config.write_text(f"version: 1 # {repeat}\n")  # A new text has the analysis done anew.
        # Spills are measured by a compiler, not by the analysis.
        runs.append(check(options.seep, ["--config", str(config), "--ignore", "residue-register", str(path)]))
    return min(runs, key=lambda run: run.analysis_cpu)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seep", type=Path)
    parser.add_argument("--size", type=int, default=100, help="the jobs in the smaller program")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    sizes = (options.size, options.size * GROWTH)
    print(f"After the front end, for {sizes[0]} and {sizes[1]} jobs:")
    print(f"{'shape':16}{'CPU seconds':>16}{'ratio':>7}{'peak MB':>14}{'ratio':>7}")
    are_met = True
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        for shape in SHAPES:
            small, large = (measure(shape, jobs, Path(scratch), options) for jobs in sizes)
            time_ratio = large.analysis_cpu / max(small.analysis_cpu, 0.001)
            memory_ratio = large.megabytes / small.megabytes
            print(f"{shape.__name__:16}{small.analysis_cpu:8.3f}{large.analysis_cpu:8.3f}{time_ratio:7.1f}"
                  f"{small.megabytes:7.0f}{large.megabytes:7.0f}{memory_ratio:7.1f}", flush=True)
            are_met &= max(time_ratio, memory_ratio) <= TARGET_RATIO and large.megabytes < TARGET_MEGABYTES
            for jobs, run in zip(sizes, (small, large)):
                planted = len(range(0, jobs, 10))
                if run.gaps or run.findings != planted:
                    print(f"  with {jobs} jobs: {run.findings} findings for {planted} faults, and {run.gaps} gaps")
                    are_met = False
    print(f"The target of at most {TARGET_RATIO} times, under {TARGET_MEGABYTES} MB, is {verdict(are_met)}")
    return int(not are_met)


if __name__ == "__main__":
    sys.exit(main())
