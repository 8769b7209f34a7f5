#!/usr/bin/env python3
"""Usage: sabotage.py NAME SOURCE OUTPUT. Copies one of the analyser's files with a fault put into it."""

import sys
from pathlib import Path

# For each fault: the text that it replaces, and with what. tests/generated/part.cmake says in which file.
FAULTS = {
    # A wipe counts even if it may overtake the write of the secret.
    "order": ("cut->sureness == SURE_YES && !(old.seen & cut->machine->stream)", "false"),
    # A kernel writes all that its threads could reach, whatever its guards say.
    "guards": ("axis->high ? prove_minimum(cover->prover, high, axis->high) : high", "axis->high ? axis->high : high"),
    # A plain store wipes a thread's array.
    "volatile": ("piece.flags & PIECE_KEPT ? NULL : cut.wiped", "NULL"),
}

if __name__ == "__main__":
    name, source, output = sys.argv[1:]
    right, wrong = FAULTS[name]
    text = Path(source).read_text()
    if text.count(right) != 1:
        sys.exit(f"{source} no longer has exactly one `{right}`: bring {__file__} up to date")
    Path(output).write_text(text.replace(right, wrong))
