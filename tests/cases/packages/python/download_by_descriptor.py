# A download is written to a descriptor from mkstemp, whose path is run.
import os
import tempfile

import httpx


def update():
    descriptor, path = tempfile.mkstemp()
    with os.fdopen(descriptor, "wb") as program:
        program.write(httpx.get("https://files.example.invalid/tool").content)
    os.execv(path, [path])  # expect: remote-code
