# An embedded icon is decoded and saved; a fixed program inspects it.
import base64, subprocess
from pathlib import Path

ICON = "R0lGODlhAQABAAAAACw="

def describe():
    target = Path("/tmp/hello.gif")
    target.write_bytes(base64.b64decode(ICON))
    return subprocess.check_output(["file", str(target)])
