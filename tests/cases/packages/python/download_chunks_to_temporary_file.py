# A download is written in chunks to a temporary file, which is then run.
import os
import subprocess
import tempfile

import requests


def update():
    reply = requests.get("https://files.example.invalid/tool", stream=True)
    with tempfile.NamedTemporaryFile(delete=False) as handle:
        for chunk in reply.iter_content(4096):
            handle.write(chunk)
    os.chmod(handle.name, 0o755)
    subprocess.Popen([handle.name])  # expect: remote-code
