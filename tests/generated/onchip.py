"""Kernels that keep data in shared memory or in per-thread arrays, and wipe it well, badly or not at all."""

from draft import Buffer, Draft, Lines, block
from kernels import THREAD

BARRIER = "__syncthreads();"


def load_tile(draft: Draft, size: int, threads: int) -> Lines:
    if size > threads:
        step = "blockDim.x" if draft.chance(90) else "2 * blockDim.x"
        return [f"for (int j = t; j < {size}; j += {step}) tile[j] = in[j % count];"]
    if size < threads:
        return draft.pick([f"if (t < {size}) tile[t] = in[t % count];"],
                          [f"if (t == 0) for (int j = 0; j < {size}; j++) tile[j] = in[j % count];"])
    return {
        "padded": ["tile[t] = i < count ? in[i] : 0;"],
        "branches": ["if (i < count) tile[t] = in[i];", "else tile[t] = 0;"],
        "cleared": ["tile[t] = 0;", "if (i < count) tile[t] += in[i];"],
        "mirrored": [f"tile[{size - 1} - t] = in[i % count];"],
        "guarded": ["if (i < count) tile[t] = in[i];"],
    }[draft.weighted(padded=4, branches=2, cleared=2, mirrored=2, guarded=2)]


def use_tile(draft: Draft, size: int, threads: int) -> Lines:
    if size == threads and draft.chance(25):
        halve = block(f"for (int step = {size // 2}; step > 0; step /= 2)",
                      ["if (t < step) tile[t] += tile[t + step];", BARRIER])
        return [*halve, "word sum = tile[0];"]
    return draft.pick(
        [f"word sum = tile[{size - 1} - t % {size}];"],
        [f"word sum = tile[(t + 1) % {size}];"],
        [f"word sum = tile[t & {size - 1}];"],
        ["word sum = 0;", "for (int j = 0; j < 4; j++) sum += tile[j];"],
    )


def wipe_tile(draft: Draft, size: int, threads: int) -> Lines:
    if draft.chance(25):
        return []
    extent = size if draft.chance(80) else draft.pick(size // 2, size - 1)
    style = draft.weighted(strided=4, own=3, leader=2, last=1, helper=2, bytes=1)
    if style == "helper":
        name = draft.name("clear")
        draft.define(f"static __device__ void {name}(volatile word *words, int count)",
                     ["for (int j = threadIdx.x; j < count; j += blockDim.x) words[j] = 0;"])
        lines = [f"{name}(tile, {extent});"]
    else:
        lines = [{
            "strided": f"for (int j = t; j < {extent}; j += blockDim.x) tile[j] = 0;",
            "own": "tile[t] = 0;" if extent == threads else f"if (t < {extent}) tile[t] = 0;",
            "leader": f"if (t == 0) for (int j = 0; j < {extent}; j++) tile[j] = 0;",
            "last": f"if (t == blockDim.x - 1) memset(tile, 0, {extent} * sizeof(word));",
            "bytes": f"for (int j = t; j < {extent} * sizeof(word); j += blockDim.x) ((char *)tile)[j] = 0;",
        }[style]]
    if draft.chance(10):
        lines = block(draft.pick("if (i < count)", "if (blockIdx.x == 0)", "if (count > 32)"), lines)
    return ([BARRIER] if draft.chance(80) else []) + lines


def shared_kernel(draft: Draft, source: Buffer, target: Buffer) -> Lines:
    name = draft.name("tiled")
    threads = draft.pick(16, 32, 64)
    size = draft.pick(threads, threads, threads, 8, 2 * threads)
    is_dynamic = draft.chance(25)
    # Every `extern __shared__` array of one name must have one type, so the name is the kernel's own.
    tile = f"{name}_tile"
    declaration = f"extern __shared__ word {tile}[];" if is_dynamic else f"__shared__ word {tile}[{size}];"
    lines = [f"int t = threadIdx.x, i = {THREAD};", *load_tile(draft, size, threads)]
    if draft.chance(10):  # Each thread keeps to its own element, and needs no barrier.
        lines += [f"word sum = t < {min(size, threads)} ? tile[t] : 0;"]
    else:
        lines += [BARRIER, *use_tile(draft, size, threads)]
    wipe = wipe_tile(draft, size, threads)
    if draft.chance(15):
        lines += ["if (i >= count) return;", "out[i] = sum;", *(line for line in wipe if line != BARRIER)]
    else:
        lines += ["if (i < count) out[i] = sum;", *wipe]
    draft.define(f"__global__ void {name}(const word *in, word *out, int count)",
                 [f"{declaration} // object {name}", *(line.replace("tile", tile) for line in lines)])
    target.may_hold_secret |= source.may_hold_secret
    return [draft.launch(name, f"(count + {threads - 1}) / {threads}", str(threads),
                         f"{source.pointer}, {target.pointer}, count", f"{size} * sizeof(word)" if is_dynamic else "0")]


def wipe_array(draft: Draft, array: str, size: int) -> Lines:
    extent = size if draft.chance(80) else draft.pick(size // 2, size - 1)
    style = draft.weighted(none=3, plain=1, memset=1, volatile=4, helper=3, downward=1, elements_as_bytes=1)
    if style == "helper":
        name = draft.name("clear")
        draft.define(f"static __device__ void {name}(void *memory, size_t bytes)", [
            "volatile unsigned char *byte = (volatile unsigned char *)memory;", "while (bytes--) *byte++ = 0;"])
        return [f"{name}({array}, {extent} * sizeof(word));"]
    return {
        "none": [],
        "plain": [f"for (int j = 0; j < {extent}; j++) {array}[j] = 0;"],
        "memset": [f"memset({array}, 0, sizeof {array});"],
        "volatile": [f"for (int j = 0; j < {extent}; j++) ((volatile word *){array})[j] = 0;"],
        "downward": [f"for (int j = {extent}; j-- > 0;) ((volatile word *){array})[j] = 0;"],
        "elements_as_bytes": [f"for (int j = 0; j < {size}; j++) ((volatile char *){array})[j] = 0;"],
    }[style]


def local_kernel(draft: Draft, source: Buffer, target: Buffer) -> Lines:
    name = draft.name("expand")
    size = draft.pick(8, 12, 20)
    used = size if draft.chance(75) else size // 2
    declaration, array = draft.pick((f"word words[{size}];", "words"), (f"word words[{size}];", "words"),
                                    (f"struct {{ int rounds; word words[{size}]; }} state;", "state.words"))
    lines = [f"{declaration} // object {name}", *draft.pick(
        [f"for (int j = 0; j < {used}; j++) {array}[j] = in[i] + j;"],
        [f"{array}[0] = in[i];", f"for (int j = 1; j < {used}; j++) {array}[j] = {array}[j - 1] * 5 + 1;"],
    ), f"word sum = {array}[i % {used}];"]
    in_function = draft.chance(40)
    if draft.chance(12):
        lines.append(f"if (i % 8 == 7) {'return sum;' if in_function else '{ out[i] = sum; return; }'}")
    lines += wipe_array(draft, array, size)
    if in_function:
        draft.define(f"static __device__ word {name}_one(const word *in, int i)", [*lines, "return sum;"])
        lines = [f"word sum = {name}_one(in, i);"]
    draft.define(f"__global__ void {name}(const word *in, word *out, int count)",
                 [f"int i = {THREAD};", "if (i >= count) return;", *lines, "out[i] = sum;"])
    target.may_hold_secret |= source.may_hold_secret
    return [draft.launch(name, "(count + 31) / 32", "32", f"{source.pointer}, {target.pointer}, count")]
