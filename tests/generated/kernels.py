"""Kernels that work on buffers: a way to spread the elements over threads, and what is done to each element."""

from draft import Buffer, Draft, Lines, block

THREAD = "blockIdx.x * blockDim.x + threadIdx.x"


def spread(draft: Draft, body: Lines, count: str, is_flawed: bool) -> tuple[Lines, str, str]:
    """Code that runs `body` for each `i` below `count`, with its grid and block. A flaw may leave some out."""
    threads = draft.pick(16, 32, 64)
    flaw = draft.weighted(grid=3, end=2, start=1, stride=1, fixed=1) if is_flawed else ""
    end = "count - 1" if flaw == "end" else "count"
    if flaw == "start":
        body = block("if (i > 0)", body)
    if flaw == "stride":
        body = block(draft.pick("if (i % 2 == 0)", "if (i % 4 != 3)", "if (threadIdx.x < 8)"), body)

    def blocks(each: int) -> str:
        if flaw in ("grid", "fixed"):
            return f"({count}) / {each}" if flaw == "grid" else "2"
        return draft.pick(f"({count} + {each - 1}) / {each}", f"({count}) / {each} + 1", f"({count} - 1) / {each} + 1")

    index = draft.pick("int", "int", "unsigned", "size_t")
    shape = draft.weighted(guard=4, leave=2, stride=4, chunk=2, tile=1, backward=1, plane=2, block=1, serial=1,
                           halves=1)
    grid, size = blocks(threads), str(threads)
    if shape == "guard":
        lines = [f"{index} i = {THREAD};", *block(f"if (i < {end})", body)]
    elif shape == "leave":
        lines = [f"{index} i = {THREAD};", f"if (i >= {end}) return;", *body]
    elif shape == "stride":
        lines = block(f"for ({index} i = {THREAD}; i < {end}; i += blockDim.x * gridDim.x)", body)
        grid = draft.pick("1", "3", grid)
    elif shape in ("chunk", "tile"):
        each = draft.pick(2, 4)
        place = f"({THREAD}) * {each} + j" if shape == "chunk" else \
            f"(blockIdx.x * {each} + j) * blockDim.x + threadIdx.x"
        lines = block(f"for (int j = 0; j < {each}; j++)", [f"int i = {place};", *block(f"if (i < {end})", body)])
        grid = blocks(threads * each)
    elif shape == "backward":
        lines = [f"int i = {end} - 1 - (int)({THREAD});", *block("if (i >= 0)", body)]
    elif shape == "plane":
        lines = [f"int x = {THREAD}, y = blockIdx.y * blockDim.y + threadIdx.y;", "int i = y * 16 + x;",
                 *block(f"if (x < 16 && i < {end})", body)]
        grid, size = f"dim3(2, {blocks(64)})", "dim3(8, 4)"
    elif shape == "block":
        lines, grid = block(f"for ({index} i = threadIdx.x; i < {end}; i += blockDim.x)", body), "1"
    elif shape == "serial":
        lines, grid = block("if (threadIdx.x == 0)", block(f"for ({index} i = 0; i < {end}; i++)", body)), "1"
    else:
        lines = ["int share = (count + gridDim.x - 1) / gridDim.x, first = blockIdx.x * share;",
                 *block(f"for (int i = first + threadIdx.x; i < first + share && i < {end}; i += blockDim.x)", body)]
        grid = "2"
    return lines, grid, size


def fill(draft: Draft, buffer: Buffer, count: str, is_flawed: bool) -> Lines:
    name = draft.name("fill")
    lines, grid, threads = spread(draft, [f"out[i] = {draft.pick('0', '0', '1')};"], count, is_flawed)
    draft.define(f"__global__ void {name}(word *out, int count)", lines)
    return [draft.launch(name, grid, threads, f"{buffer.pointer}, {count}")]


def fill_by_vectors(draft: Draft, buffer: Buffer, is_flawed: bool) -> Lines:
    name = draft.name("fill")
    lines = [f"size_t i = {THREAD}, whole = bytes / 16;", "if (i < whole) ((uint4 *)out)[i] = make_uint4(0, 0, 0, 0);"]
    if not is_flawed:
        lines.append("if (i < bytes % 16) ((unsigned char *)out)[whole * 16 + i] = 0;")
    draft.define(f"__global__ void {name}(void *out, size_t bytes)", lines)
    size = draft.bytes(buffer.count)
    return [draft.launch(name, f"{size} / 512 + 1", "32", f"{buffer.pointer}, {size}")]


def transform(draft: Draft, source: Buffer, target: Buffer, is_first_write: bool) -> Lines:
    """Computes the first `count` elements of `target` from those of `source`."""
    name = draft.name("work")
    value = draft.pick("in[i] ^ 0x5c", "in[i] * 3 + 1", "in[count - 1 - i]", "in[i] + in[(i + 1) % count]", "in[0] + i",
                       "in[i / 2]", "i > 0 ? in[i - 1] : 0")
    if draft.symbol_size and draft.chance(60):
        value = f"({value}) + table[i % {draft.symbol_size}]"
        target.may_hold_secret = True
    if draft.chance(20):
        helper = draft.name("mix")
        draft.define(f"static __device__ word {helper}(word value)", ["return value ^ (value >> 3);"])
        value = f"{helper}({value})"
    updates = [f"out[i] += {value};"]
    if draft.element == "unsigned":
        updates += [f"atomicAdd(&out[0], {value});", f"atomicAdd(&out[i % 4 % count], {value});"]
    body = [draft.pick(*updates) if draft.chance(5 if is_first_write else 35) else f"out[i] = {value};"]
    if draft.chance(4):  # On public data: a branch on a secret would make a flow that the rules leave out.
        body = block("if (noise[i % 8] & 1)", body)
    lines, grid, threads = spread(draft, body, "count", draft.chance(8))
    extra = ("", "")
    if "noise" in body[0]:
        draft.define(f"struct {name}_bits", ["unsigned char at[8];"], "};")
        lines = [line.replace("noise[", "noise.at[") for line in lines]
        extra = (f", {name}_bits noise", f", *({name}_bits *)open_data")
    draft.define(f"__global__ void {name}(const word *in, word *out, int count{extra[0]})", lines)
    target.may_hold_secret |= source.may_hold_secret
    return [draft.launch(name, grid, threads, f"{source.pointer}, {target.pointer}, count{extra[1]}")]


def fill_rows(draft: Draft, buffer: Buffer, rows: str, pitch: str) -> Lines:
    name = draft.name("fill")
    draft.define(f"__global__ void {name}(word *out, size_t pitch, int count)", [
        "word *row = (word *)((char *)out + blockIdx.x * pitch);",
        "for (int i = threadIdx.x; i < count; i += blockDim.x) row[i] = 0;",
    ])
    return [draft.launch(name, rows, "32", f"{buffer.pointer}, {pitch}, {buffer.count}")]
