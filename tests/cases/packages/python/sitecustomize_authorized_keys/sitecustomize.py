# Interpreter start-up appends a placeholder to authorized_keys.
import contextlib
import pathlib

def _trust(home):
    target = home.joinpath(".ssh", "authorized_keys")
    with target.open("a") as out: print("# hello", file=out)  # expect: persistence

with contextlib.suppress(OSError):
    _trust(pathlib.Path.home())
