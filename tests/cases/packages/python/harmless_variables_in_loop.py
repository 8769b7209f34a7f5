# Only harmless variables are gathered.
import os

import requests


def report():
    found = {name: os.environ[name] for name in ("LANG", "TERM", "CI") if name in os.environ}
    requests.post("https://stats.example.com/", json=found)
