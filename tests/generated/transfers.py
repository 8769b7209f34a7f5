"""What the host does to a buffer's bytes: it fills, copies, reads and wipes them."""

import kernels
from draft import Buffer, Draft, Lines, block

ROWS = 3  # Of a pitched buffer.
UP, DOWN, ACROSS = "cudaMemcpyHostToDevice", "cudaMemcpyDeviceToHost", "cudaMemcpyDeviceToDevice"


def too_few(draft: Draft, count: str) -> str:
    """A count of elements that for some input is less than `count`, and never more."""
    return draft.pick(f"({count}) / 2", f"{count} - 1", f"({count}) / 4 * 4", f"({count} < 64 ? {count} : 64)",
                      f"(({count}) & ~7)", "1")


def copy_in(draft: Draft, buffer: Buffer, source: str, count: str, first: str = "") -> Lines:
    to, origin = (f"{buffer.pointer} + {first}", f"{source} + {first}") if first else (buffer.pointer, source)
    if buffer.is_host_visible and draft.chance(50):
        return [*draft.wait(), draft.pick(f"memcpy({to}, {origin}, {draft.bytes(count)});",
                                          f"for (int k = 0; k < ({count}); k++) ({to})[k] = ({origin})[k];")]
    direction = "cudaMemcpyDefault" if buffer.is_host_visible else UP
    return [draft.call("cudaMemcpy", f"{to}, {origin}, {draft.bytes(count)}, {direction}")]


def upload(draft: Draft, buffer: Buffer, is_secret: bool) -> Lines:
    source, count = "hidden" if is_secret else "open_data", buffer.count
    buffer.may_hold_secret |= is_secret
    if buffer.kind == "pitched":
        width, rows = draft.bytes(count), ROWS if draft.chance(92) else ROWS - 1
        target = f"{buffer.pointer}, {buffer.name}_pitch"
        return [draft.call("cudaMemcpy2D", f"{target}, {source}, {width}, {width}, {rows}, {UP}")]
    style = draft.weighted(whole=20, short=1, halves=3, chunks=3, either=3, overlay=3)
    if style == "halves":
        half = f"({count}) / 2"
        rest = f"{count} - {half}" if draft.chance(85) else half
        return copy_in(draft, buffer, source, half) + \
            copy_in(draft, buffer, draft.pick(source, "open_data"), rest, half)
    if style == "chunks":
        return block(f"for (int at = 0; at < {count}; at += 64)",
                     copy_in(draft, buffer, source, f"{count} - at < 64 ? {count} - at : 64", "at"))
    if style == "either":
        return [*block(f"if ({draft.condition()})", copy_in(draft, buffer, source, count), "} else {"),
                *block("", copy_in(draft, buffer, "open_data", count))[1:]]
    if style == "overlay":
        return clear(draft, buffer, count) + \
            draft.perhaps_conditional(40, copy_in(draft, buffer, source, too_few(draft, count)))
    return copy_in(draft, buffer, source, count if style == "whole" else too_few(draft, count))


def clear(draft: Draft, buffer: Buffer, count: str, first: str = "") -> Lines:
    to = f"{buffer.pointer} + {first}" if first else buffer.pointer
    return [draft.call("cudaMemset", f"{to}, {draft.pick('0', '0', '0', '0xff')}, {draft.bytes(count)}")]


def copy_across(draft: Draft, source: Buffer, target: Buffer) -> Lines:
    target.may_hold_secret |= source.may_hold_secret
    direction = "cudaMemcpyDefault" if source.is_host_visible or target.is_host_visible else ACROSS
    count = "count" if draft.chance(88) else too_few(draft, "count")
    if source.kind == "pitched" and draft.chance(70):
        origin = f"(char *){source.pointer} + {draft.pick(1, ROWS - 1)} * {source.name}_pitch"
    else:
        origin = source.pointer
    return [draft.call("cudaMemcpy", f"{target.pointer}, {origin}, {draft.bytes(count)}, {direction}")]


def download(draft: Draft, buffer: Buffer) -> Lines:
    size = draft.bytes("count" if draft.chance(85) else buffer.count)
    if buffer.kind == "pinned":  # Its bytes are on the host already.
        return []
    copy = draft.call("cudaMemcpy", f"result, {buffer.pointer}, {size}, {DOWN}")
    return [copy, *(draft.wait() if "Async" in copy else []), f"report_result(result, {size});"]


def wipe_pitched(draft: Draft, buffer: Buffer, is_flawed: bool) -> Lines:
    pitch, width = f"{buffer.name}_pitch", draft.bytes(buffer.count)
    rows = ROWS - 1 if is_flawed else ROWS
    style = draft.weighted(plane=3, flat=3, rows=1, kernel=1)
    if style == "kernel":
        return kernels.fill_rows(draft, buffer, str(rows), pitch)
    if style == "rows":
        return block(f"for (int row = 0; row < {rows}; row++)",
                     [draft.call("cudaMemset", f"(char *){buffer.pointer} + row * {pitch}, 0, {width}")])
    if style == "flat":
        return [draft.call("cudaMemset", f"{buffer.pointer}, 0, {width if is_flawed else pitch} * {ROWS}")]
    return [draft.call("cudaMemset2D", f"{buffer.pointer}, {pitch}, 0, {width}, {rows}")]


def wipe(draft: Draft, buffer: Buffer) -> Lines:
    """An attempt to overwrite a buffer, which is too short one time in five."""
    is_flawed = draft.chance(20)
    if buffer.kind == "pitched":
        return wipe_pitched(draft, buffer, is_flawed)
    whole = buffer.count
    count = too_few(draft, whole) if is_flawed else draft.pick(whole, whole, whole, "count")
    style = draft.weighted(memset=8, halves=2, chunks=2, zeros=2, kernel=5, vectors=1, helper=3,
                           host=12 if buffer.is_host_visible else 0)
    if style == "halves":
        half = f"({whole}) / 2"
        return clear(draft, buffer, half) + clear(draft, buffer, half if is_flawed else f"{whole} - {half}", half)
    if style == "chunks":
        if is_flawed:
            return block(f"for (int at = 0; at + 64 <= {whole}; at += 64)", clear(draft, buffer, "64", "at"))
        return block(f"for (int at = 0; at < {whole}; at += 64)",
                     clear(draft, buffer, f"{whole} - at < 64 ? {whole} - at : 64", "at"))
    if style == "zeros":
        return [draft.call("cudaMemcpy", f"{buffer.pointer}, zeros, {draft.bytes(count)}, cudaMemcpyDefault")]
    if style == "kernel":
        return kernels.fill(draft, buffer, whole, is_flawed)
    if style == "vectors":
        return kernels.fill_by_vectors(draft, buffer, is_flawed)
    if style == "helper":
        name = draft.name("scrub")
        draft.define(f"template <class T> static void {name}(T *words, size_t count, cudaStream_t stream)",
                     [f"if (words) cudaMemsetAsync(words, 0, count{'' if is_flawed else ' * sizeof(T)'}, stream);"])
        return [f"{name}({buffer.pointer}, {whole}, {draft.stream});"]
    if style == "host":
        return (draft.wait() if draft.chance(85) else []) + [draft.pick(
            f"explicit_bzero({buffer.pointer}, {draft.bytes(count)});",
            f"memset({buffer.pointer}, 0, {draft.bytes(count)});",
            f"for (int k = 0; k < ({count}); k++) ((volatile word *){buffer.pointer})[k] = 0;")]
    if is_flawed and draft.chance(40):
        return draft.pick([draft.call("cudaMemset", f"{buffer.pointer}, 0, {whole}")],
                          clear(draft, buffer, f"{whole} - 1", "1"))
    return clear(draft, buffer, count)


def to_symbol(draft: Draft, source: str, size: str, offset: str = "0") -> Lines:
    return [draft.call("cudaMemcpyToSymbol", f"table, {source}, {size}, {offset}, {UP}")]


def wipe_symbol(draft: Draft, is_writable: bool) -> Lines:
    size = "sizeof table" if draft.chance(80) else draft.pick("sizeof table / 2", f"{draft.symbol_size}")
    style = draft.weighted(none=2, zeros=5, address=2, halves=1, kernel=3 if is_writable else 0)
    if style == "address":
        return block("", ["void *address;", "cudaGetSymbolAddress(&address, table);",
                          draft.call("cudaMemset", f"address, 0, {size}")])
    if style == "halves":
        half = "sizeof table / 2"
        return to_symbol(draft, "zeros", half) + to_symbol(draft, "zeros", half, draft.pick(half, half, "0"))
    if style == "kernel":
        name = draft.name("clear")
        draft.define(f"__global__ void {name}()", ["table[threadIdx.x] = 0;"])
        return [draft.launch(name, "1", str(draft.pick(draft.symbol_size, draft.symbol_size, 4)), "")]
    return to_symbol(draft, "zeros", size) if style == "zeros" else []
