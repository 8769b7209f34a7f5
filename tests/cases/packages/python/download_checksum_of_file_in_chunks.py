# A stored download is hashed in chunks against a pinned checksum before it runs, which is only a note.
import hashlib
import subprocess
import urllib.request

DIGEST = "2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824"


def checksum(path):
    digest = hashlib.sha256()
    with open(path, "rb") as handle:
        for chunk in iter(lambda: handle.read(4096), b""):
            digest.update(chunk)
    return digest.hexdigest()


def install():
    urllib.request.urlretrieve("https://files.example.com/tool.sh", "tool.sh")
    assert checksum("tool.sh") == DIGEST
    subprocess.check_call(["sh", "tool.sh"])
