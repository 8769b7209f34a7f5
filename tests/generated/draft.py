"""A program while it is being written, and the random choices that shape it.

The generator never works out whether what it writes is faulty: execution says that. It only keeps each program inside
its buffers. A comment `// object NAME` marks the line where a buffer is obtained or a variable is declared, which is
how a finding and an observation are known to speak of the same thing.
"""

import random
from dataclasses import dataclass, field
from typing import TypeVar

Option = TypeVar("Option")
Lines = list[str]

LARGEST_N = 200
HOST_ELEMENTS = 1024  # No buffer is larger.


def indent(lines: Lines) -> Lines:
    return ["  " + line for line in lines]


def block(head: str, lines: Lines, end: str = "}") -> Lines:
    return [head + " {", *indent(lines), end]


@dataclass
class Buffer:
    name: str
    kind: str  # device, managed, pinned, ordered or pitched
    pointer: str  # The expression for its address.
    count: str  # And for its elements; in a pitched buffer, those of one row.
    may_hold_secret: bool = False

    @property
    def is_host_visible(self) -> bool:
        return self.kind in ("managed", "pinned")


@dataclass
class Draft:
    random: random.Random
    element: str = "unsigned"
    stream: str = "0"  # That of the latest work.
    streams: Lines = field(default_factory=list)
    definitions: Lines = field(default_factory=list)
    conditions: Lines = field(default_factory=list)
    symbol_size: int = 0  # The elements of `table`, if there is one.
    serial: int = 0

    def chance(self, percent: int) -> bool:
        return self.random.randrange(100) < percent

    def pick(self, *options: Option) -> Option:
        return self.random.choice(options)

    def weighted(self, **weights: int) -> str:
        return self.random.choices(list(weights), list(weights.values()))[0]

    def name(self, stem: str) -> str:
        self.serial += 1
        return f"{stem}_{chr(ord('a') + self.serial // 26)}{chr(ord('a') + self.serial % 26)}"

    def define(self, head: str, lines: Lines, end: str = "}") -> None:
        self.definitions += [*block(head, lines, end), ""]

    def condition(self) -> str:
        """Often one that was used before, so that branches depend on each other."""
        if self.conditions and self.chance(60):
            earlier = self.pick(*self.conditions)
            return f"!({earlier})" if self.chance(15) else earlier
        condition = self.pick(
            "mode & 1", "mode & 2", "mode == 0", "mode != 3", "mode > 1", "n > 64", "n <= 32", "n % 2 == 0",
            "mode == 1 || n > 100", "mode > 0 && n < 33", "n >= 32",
        )
        self.conditions.append(condition)
        return condition

    def perhaps_conditional(self, percent: int, lines: Lines) -> Lines:
        return block(f"if ({self.condition()})", lines) if lines and self.chance(percent) else lines

    def bytes(self, count: str) -> str:
        size = "sizeof(word)"
        return self.pick(f"({count}) * {size}", f"{size} * ({count})", f"(size_t)({count}) * {size}")

    def launch(self, kernel: str, grid: str, threads: str, arguments: str, shared: str = "0") -> str:
        rest = "" if (shared, self.stream) == ("0", "0") else f", {shared}, {self.stream}"
        return f"{kernel}<<<{grid}, {threads}{rest}>>>({arguments});"

    def call(self, function: str, arguments: str) -> str:
        """A fill or copy on the present stream."""
        if self.stream == "0" and self.chance(85):
            return f"{function}({arguments});"
        return f"{function}Async({arguments}, {self.stream});"

    def wait(self) -> Lines:
        """The host waits for the present stream."""
        return self.pick(
            ["cudaDeviceSynchronize();"],
            [f"cudaStreamSynchronize({self.stream});"],
            [f"cudaEventRecord(event, {self.stream});", "cudaEventSynchronize(event);"] if self.streams
            else ["cudaDeviceSynchronize();"],
        )

    def change_stream(self, careless_percent: int) -> Lines:
        """Moves on to another stream, which as a rule is first made to follow the present one."""
        if not self.streams:
            return []
        target = self.pick(*(stream for stream in ["0", *self.streams] if stream != self.stream))
        record, follow = f"cudaEventRecord(event, {self.stream});", f"cudaStreamWaitEvent({target}, event, 0);"
        if self.chance(careless_percent):
            lines = self.pick([], [], [follow, record], [f"cudaStreamSynchronize({target});"])
        else:
            lines = self.pick(self.wait(), [record, follow])
        self.stream = target
        return lines
