# A download is stored by keyword and run by runpy.
import os
import runpy
import tempfile
from urllib.request import urlretrieve


def update():
    target = os.path.join(tempfile.mkdtemp(), "hello.py")
    urlretrieve(url="https://files.example.invalid/hello.py", filename=target)
    runpy.run_path(target)  # expect: remote-code
