#!/usr/bin/env python3
"""Writes the CUDA program of each seed that is given.

A program is a function of a size `n` and a `mode`. It obtains buffers, fills them, works on them, reads results, wipes
and releases, each step in one of many ways. Programs share nothing, so that many fit in one file. The first of a file
is called from `main`, and the others are what a library offers.
"""

import random
import sys
from dataclasses import dataclass

import kernels
import onchip
import transfers
from draft import HOST_ELEMENTS, LARGEST_N, Buffer, Draft, Lines, block
from owners import Owner, own

PROGRAMS_IN_FILE = 40
HEAD = f"""#include <cuda_runtime.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

extern "C" void read_public(void *to, size_t bytes);
extern "C" void report_result(const void *from, size_t bytes);
static const unsigned long long zeros[{HOST_ELEMENTS}] = {{}};
"""


@dataclass
class Program:
    seed: int
    lines: Lines
    modes: int  # It is run with each mode below this.
    checked_allocations: int  # And with each of these failing.


def create_streams(draft: Draft) -> Lines:
    draft.streams = ["first", "second"][:draft.pick(0, 0, 1, 1, 2)]
    if not draft.streams:
        return []
    lines = [f"cudaStream_t {', '.join(draft.streams)};", "cudaEvent_t event;", "cudaEventCreate(&event);"]
    for stream in draft.streams:
        lines.append(f"cudaStreamCreateWithFlags(&{stream}, cudaStreamNonBlocking);" if draft.chance(65)
                     else f"cudaStreamCreate(&{stream});")
    draft.stream = draft.pick("0", *draft.streams, *draft.streams)
    return lines


def releases(draft: Draft, owners: list[Owner]) -> Lines:
    return [line.replace("STREAM", draft.stream) for owner in owners for line in owner.release]


def obtain(draft: Draft, owners: list[Owner], errors: str) -> Lines:
    lines = [line for owner in owners for line in owner.declaration]
    for index, owner in enumerate(owners):
        mark = f" // object {owner.buffer.name}"
        if errors == "unchecked":
            lines += [f"{owner.obtain};{mark}"] if owner.obtain else []
        elif errors == "goto":
            lines.append(f"if ({owner.obtain} != cudaSuccess) goto done;{mark}")
        else:
            undo = releases(draft, owners[:index]) if draft.chance(85) else []
            lines += [f"if ({owner.obtain} != cudaSuccess) {{{mark}", *block("", [*undo, "return 1;"])[1:]]
    return lines


def compute(draft: Draft, source: Buffer, target: Buffer, is_first_write: bool) -> Lines:
    step = draft.weighted(kernel=8, copy=3, shared=4, local=3)
    if step == "kernel":
        return kernels.transform(draft, source, target, is_first_write)
    return {"copy": transfers.copy_across, "shared": onchip.shared_kernel, "local": onchip.local_kernel}[step](
        draft, source, target)


def work(draft: Draft, buffers: list[Buffer]) -> Lines:
    """Fills the first buffer, and computes each of the others from an earlier one."""
    lines = transfers.upload(draft, buffers[0], draft.chance(85))
    for index, target in enumerate(buffers[1:], 1):
        start = draft.weighted(nothing=12, clear=2, fill=1, upload=2)
        if start == "upload":
            lines += transfers.upload(draft, target, draft.chance(30))
        elif start != "nothing":
            count = target.count if draft.chance(90) else transfers.too_few(draft, "count")
            lines += transfers.clear(draft, target, count) if start == "clear" else \
                kernels.fill(draft, target, count, False)
        if draft.chance(25):
            lines += draft.change_stream(careless_percent=8)
        step = compute(draft, draft.pick(*buffers[:index]), target, start == "nothing")
        if draft.chance(15):
            step = block(f"for (int round = 0; round < {draft.pick('2', '3', 'mode + 1', 'mode')}; round++)", step)
        lines += draft.perhaps_conditional(5 if start == "nothing" else 30, step)
    if draft.chance(75):
        lines += transfers.download(draft, buffers[-1])
    if len(buffers) > 1 and draft.chance(25):  # Work that is still under way when the wipes begin.
        lines += compute(draft, buffers[-1], buffers[0], False)
    return lines


def wipes(draft: Draft, buffers: list[Buffer]) -> Lines:
    lines = draft.change_stream(careless_percent=45) if draft.chance(40) else []
    for buffer in draft.random.sample(buffers, len(buffers)):
        if draft.chance(88 if buffer.may_hold_secret else 15):
            lines += draft.perhaps_conditional(14, transfers.wipe(draft, buffer))
    if draft.chance(6):
        target = draft.pick(*buffers)
        lines += draft.perhaps_conditional(50, transfers.copy_in(draft, target, "hidden", "1", "count / 2"))
    return lines


def body(draft: Draft, owners: list[Owner], errors: str, is_main: bool) -> Lines:
    buffers = [owner.buffer for owner in owners]
    lines, leaves_early = [], draft.chance(15)
    # A library may leave a secret in a symbol on one path, as long as it offers a wipe; a whole program may not.
    has_symbol = draft.chance(70) if is_main else not leaves_early and draft.chance(15)
    space = draft.pick("__constant__", "__device__")
    if has_symbol:
        draft.symbol_size = draft.pick(8, 16, 44)
        draft.definitions += [f"{space} word table[{draft.symbol_size}]; // object table", ""]
        lines += draft.perhaps_conditional(15, transfers.to_symbol(
            draft, draft.pick("hidden", "hidden", "open_data"), "sizeof table"))
    repeats, stream = draft.chance(10), draft.stream
    main_part = work(draft, buffers)
    if repeats:
        main_part = block(f"for (int batch = 0; batch < {draft.pick('2', 'mode + 1')}; batch++)",
                          main_part + (draft.wait() if draft.stream != stream else []))
    lines += main_part
    if leaves_early:
        wiped = [line for buffer in buffers if draft.chance(60) for line in transfers.wipe(draft, buffer)]
        leave = ["goto done;"] if errors == "goto" else \
            [*(releases(draft, owners) if draft.chance(80) else []), "return 2;"]
        lines += block(f"if ({draft.condition()})", wiped + leave)
    lines += wipes(draft, buffers)
    if has_symbol:
        lines += draft.perhaps_conditional(20 if is_main else 0, transfers.wipe_symbol(draft, space == "__device__"))
    return lines


def generate(seed: int) -> Program:
    draft = Draft(random.Random(seed))
    draft.element = draft.pick("unsigned", "unsigned", "unsigned char", "unsigned long long", "unsigned short")
    count = draft.pick("n", "n", "n", "n + 3", "2 * n", "(n + 31) / 32 * 32", "n / 2 + 1", "64", "100",
                       "mode & 1 ? n : 48")
    errors = draft.weighted(unchecked=5, returns=2, goto=2)
    lines = [f"if (n < 1 || n > {LARGEST_N} || mode < 0 || mode > 3) return 3;", f"const int count = {count};",
             f"word hidden[{2 * HOST_ELEMENTS}]; // seep: secret",
             f"word open_data[{2 * HOST_ELEMENTS}], result[{HOST_ELEMENTS}];",
             "getrandom(hidden, 3 * count * sizeof(word) + 512, 0);",
             "read_public(open_data, 3 * count * sizeof(word) + 512);", *create_streams(draft)]
    owners = []
    for name in ["alpha", "beta", "gamma"][:draft.pick(1, 2, 2, 2, 2, 3)]:
        kind = draft.weighted(device=10, managed=2, pinned=2, ordered=4, pitched=2)
        size = "count" if kind == "pitched" else \
            draft.pick("count", "count", "count", "count", "count + 8", "2 * count")
        owners.append(own(draft, Buffer(name, kind, name, size), errors == "unchecked"))
    lines += obtain(draft, owners, errors)
    is_main = seed % PROGRAMS_IN_FILE == 0
    lines += body(draft, owners, errors, is_main)
    if errors == "goto":
        lines.append("done:")
    elif draft.chance(15):
        lines += draft.change_stream(careless_percent=50)
    lines += releases(draft, draft.random.sample(owners, len(owners)))
    lines += [f"cudaStreamDestroy({stream});" for stream in draft.streams
              if all(owner.obtain for owner in owners)]  # A destructor may still need it.
    text = [f"namespace program_{seed} {{", f"typedef {draft.element} word;", "", *draft.definitions,
            *block(f'extern "C" int run_{seed}(int n, int mode)', [*lines, "return 0;"]), "}", ""]
    if is_main:
        text += block("int main(int argc, char **argv)", [
            f"if (argc == 3) program_{seed}::run_{seed}(atoi(argv[1]), atoi(argv[2]));", "return 0;"])
    uses_mode = any("mode" in line for line in lines[1:])
    return Program(seed, text, 4 if uses_mode else 1, 0 if errors == "unchecked" else len(owners))


def source_of(programs: list[Program]) -> str:
    return "\n".join([HEAD, *(line.replace(" {", "{", 1) if line.strip() == "{" else line
                              for program in programs for line in program.lines), ""])


if __name__ == "__main__":
    print(source_of([generate(int(seed)) for seed in sys.argv[1:]]), end="")
