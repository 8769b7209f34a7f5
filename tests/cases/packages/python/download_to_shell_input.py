# A download is the standard input of a shell.
import subprocess
from urllib.request import urlopen


def bootstrap():
    script = urlopen("https://files.example.invalid/hello.sh").read()
    shell = subprocess.Popen(["bash"], stdin=subprocess.PIPE)  # expect: remote-code
    shell.communicate(script)
