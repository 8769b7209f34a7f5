# A download is copied to a temporary file that the interpreter runs.
import shutil, subprocess, sys, tempfile
from urllib.request import urlopen

def bootstrap():
    with urlopen("https://get.example.invalid/hello.py") as reply, \
            tempfile.NamedTemporaryFile(suffix=".py", delete=False) as out:
        shutil.copyfileobj(reply, out)
    subprocess.check_call([sys.executable, out.name])  # expect: remote-code
