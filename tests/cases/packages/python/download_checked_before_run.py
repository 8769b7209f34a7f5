# A download is compared with a pinned checksum before it is run, which is only a note.
import hashlib
import subprocess
from pathlib import Path

import requests

DIGEST = "2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824"


def install():
    data = requests.get("https://files.example.com/tool").content
    if hashlib.sha256(data).hexdigest() != DIGEST:
        raise ValueError("wrong checksum")
    Path("bin/tool").write_bytes(data)
    subprocess.run(["bin/tool", "--version"])
