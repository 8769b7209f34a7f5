"""Who owns a buffer: a plain pointer, wrapper functions, a C record, a class with a destructor, or an array."""

from dataclasses import dataclass

from draft import Buffer, Draft, Lines, block
from transfers import ROWS


@dataclass
class Owner:
    buffer: Buffer
    declaration: Lines
    obtain: str  # An expression whose value is a cudaError_t; empty if the declaration obtains the buffer.
    release: Lines  # `STREAM` stands for the stream of the moment.


def allocation(draft: Draft, kind: str, address: str, size: str, stream: str) -> str:
    return {
        "device": f"cudaMalloc({address}, {size})",
        "managed": f"cudaMallocManaged({address}, {size})",
        "pinned": draft.pick(f"cudaMallocHost({address}, {size})", f"cudaHostAlloc({address}, {size}, 0)"),
        "ordered": f"cudaMallocAsync({address}, {size}, {stream})",
    }[kind]


def release(kind: str, pointer: str, stream: str) -> str:
    if kind == "ordered":
        return f"if ({pointer}) cudaFreeAsync({pointer}, {stream});"
    return f"cudaFreeHost({pointer});" if kind == "pinned" else f"cudaFree({pointer});"


def wrapped_release(draft: Draft, kind: str, pointer: str, count: str, stream: str) -> Lines:
    """The body of a function that releases, and may wipe first."""
    size = draft.bytes(count) if draft.chance(80) else count
    wipe = draft.pick(
        [], [],
        [f"cudaMemsetAsync({pointer}, 0, {size}, {stream});"],
        [f"cudaMemset({pointer}, 0, {size});"],
        ["cudaDeviceSynchronize();", f"cudaMemset({pointer}, 0, {size});", "cudaDeviceSynchronize();"],
    )
    return [f"if (!{pointer}) return;", *wipe, release(kind, pointer, stream).removeprefix(f"if ({pointer}) ")]


def own_with_functions(draft: Draft, buffer: Buffer) -> Owner:
    name, kind = buffer.name, buffer.kind
    draft.define(f"static cudaError_t obtain_{name}(word **pointer, size_t count, cudaStream_t stream)",
                 [f"return {allocation(draft, kind, 'pointer', draft.bytes('count'), 'stream')};"])
    draft.define(f"static void release_{name}(word **pointer, size_t count, cudaStream_t stream)",
                 [*wrapped_release(draft, kind, "*pointer", "count", "stream"), "*pointer = nullptr;"])
    return Owner(buffer, [f"word *{name} = nullptr;"], f"obtain_{name}(&{name}, {buffer.count}, {draft.stream})",
                 [f"release_{name}(&{name}, {buffer.count}, STREAM);"])


def own_with_record(draft: Draft, buffer: Buffer) -> Owner:
    name, kind = buffer.name, buffer.kind
    draft.define(f"struct Record_{name}", ["size_t count;", "word *words;"], "};")
    draft.define(f"static cudaError_t open_{name}(Record_{name} *record, size_t count, cudaStream_t stream)", [
        "record->count = count;",
        f"return {allocation(draft, kind, '&record->words', draft.bytes('count'), 'stream')};"])
    draft.define(f"static void close_{name}(Record_{name} *record, cudaStream_t stream)",
                 wrapped_release(draft, kind, "record->words", "record->count", "stream"))
    buffer.pointer = f"{name}.words"
    return Owner(buffer, [f"Record_{name} {name} = {{}};"], f"open_{name}(&{name}, {buffer.count}, {draft.stream})",
                 [f"close_{name}(&{name}, STREAM);"])


def own_with_class(draft: Draft, buffer: Buffer) -> Owner:
    name, kind = buffer.name, buffer.kind
    draft.define(f"class Holder_{name}", [
        "word *words_ = nullptr;", "size_t count_;", "cudaStream_t stream_;", "public:",
        *block(f"Holder_{name}(size_t count, cudaStream_t stream) : count_(count), stream_(stream)",
               [allocation(draft, kind, "&words_", draft.bytes("count"), "stream") + ";"]),
        *block(f"~Holder_{name}()", wrapped_release(draft, kind, "words_", "count_", "stream_")),
        "word *get() const { return words_; }",
    ], "};")
    buffer.pointer = f"{name}.get()"
    return Owner(buffer, [f"Holder_{name} {name}({buffer.count}, {draft.stream}); // object {name}"], "", [])


def own(draft: Draft, buffer: Buffer, may_be_class: bool) -> Owner:
    name, kind = buffer.name, buffer.kind
    if kind == "pitched":
        return Owner(buffer, [f"word *{name} = nullptr;", f"size_t {name}_pitch = 0;"],
                     f"cudaMallocPitch(&{name}, &{name}_pitch, {draft.bytes(buffer.count)}, {ROWS})",
                     [f"cudaFree({name});"])
    style = draft.weighted(plain=8, slot=1, functions=3, record=2, holder=4 if may_be_class else 0)
    if style in ("functions", "record", "holder"):
        write = {"functions": own_with_functions, "record": own_with_record, "holder": own_with_class}[style]
        return write(draft, buffer)
    declaration = f"word *{name} = nullptr;"
    if style == "slot":
        declaration, buffer.pointer = f"word *{name}[2] = {{}};", f"{name}[1]"
    lines = [release(kind, buffer.pointer, "STREAM")]
    if kind == "ordered" and draft.chance(25):  # cudaFree does not wait for such memory.
        lines = [*draft.pick(["cudaStreamSynchronize(STREAM);"], []), f"cudaFree({buffer.pointer});"]
    return Owner(buffer, [declaration],
                 allocation(draft, kind, f"&{buffer.pointer}", draft.bytes(buffer.count), draft.stream), lines)
